import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openBrowser, serve, Tab } from './support.mjs';
import { setUp, WEB_UI } from './web-ui.mjs';

test('the settings of an unpaired web UI edit the roles', async (t) => {
  const world = await setUp(t);
  const file = join(world.dshHome, 'pstack-dsh.json');
  const stored = () => JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ theirs: 1, roles: { feature: { routes: [{ provider: 'gone', model: 'old' }] } } }));
  const tab = await Tab.open(await openBrowser(t, { viewport: { width: 1200, height: 800 } }), (await serve(t, world, WEB_UI)).url);
  const { page } = tab;
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const offered = (label) => page.getByLabel(label).locator('option:enabled').evaluateAll((options) => options.map(({ value }) => value));
  const pro = { provider: 'deepseek-official', model: 'deepseek-v4-pro' };
  for (const name of ['Continue', 'Settings', 'Roles']) await click(name);

  await page.getByLabel('Model for bug-fix').selectOption('deepseek-official/deepseek-v4-pro');
  await page.getByLabel('Reasoning effort for bug-fix').selectOption('max');
  await page.getByText('Saved bug-fix').waitFor();
  assert.deepEqual([stored().theirs, stored().roles['bug-fix'].routes], [1, [{ ...pro, reasoningEffort: 'max' }]]);
  assert.match(await page.getByLabel('Model for feature').textContent(), /gone\/old \(unavailable\)/);
  assert.deepEqual((await offered('Model for feature')).filter((name) => !name.startsWith('deepseek-official/')), ['']);

  await page.getByLabel('A role of your own').fill('review');
  await click('Add role');
  await page.getByLabel('Model for review').selectOption('deepseek-official/deepseek-v4-pro');
  const review = page.getByRole('group', { name: 'review' });
  await review.getByText('Add route').click();
  await page.getByText('Saved review').waitFor();
  assert.equal(stored().roles.review.routes.length, 2);
  await review.getByText('Remove').last().click();
  await page.getByLabel('Model for feature').selectOption('');
  await page.getByText('Saved feature').waitFor();
  assert.deepEqual([stored().roles.review.routes, stored().roles.feature.routes], [[pro], []]);

  writeFileSync(file, '{ broken');
  await page.getByLabel('Model for bug-fix').selectOption('');
  await page.getByRole('alert').getByText('line 1, column 3').waitFor();
  assert.deepEqual([readFileSync(file, 'utf8'), tab.errors], ['{ broken', []]);

  writeFileSync(file, '');
  await page.goto((await serve(t, world, WEB_UI, { DEEPSEEK_API_KEY: '' })).url);
  for (const name of ['Configure later', 'Settings', 'Roles']) await click(name);
  await page.getByText('/connect').waitFor();
  assert.deepEqual(await offered('Model for bug-fix'), ['']);
});
