// The entry of every npm script. It runs on Node 20 with nothing installed, and hands the task to a newer Node.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish, handOver, root, run } from './shell.mjs';

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function hasPackages() {
  const installed = existsSync(join(root, 'node_modules/.package-lock.json')) ? readJson('node_modules/.package-lock.json').packages : {};
  return Object.entries(readJson('package-lock.json').packages)
    .every(([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version);
}

await finish(async () => {
  // Under a global install, npm would take this one for global too.
  if (!hasPackages()) run('npm', ['ci', '--no-global', '--ignore-scripts', '--include=dev', '--prefer-offline', '--no-audit', '--loglevel=error']);
  const { provideNode } = await import('./tools.mjs');
  const node = provideNode();
  if (node !== process.execPath) return handOver(node, process.argv.slice(1));
  const { tasks } = await import('./tasks.mjs');
  const [task, ...args] = process.argv.slice(2);
  return tasks[task](args);
});
