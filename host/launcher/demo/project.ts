// The small project, with one bug, that the tour works on.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const BUG = 'Math.round(subtotal - percentOff)';
export const FIX = 'Math.round(subtotal * (1 - percentOff / 100))';

const FILES = {
  'cart.mjs': `// Prices are in cents.
export function total(items, percentOff = 0) {
  const subtotal = items.reduce((sum, item) => sum + item.price * item.count, 0);
  return ${BUG};
}
`,
  'test.mjs': `import { total } from './cart.mjs';

const cart = [{ price: 1250, count: 2 }, { price: 500, count: 1 }];
const cases = [
  ['an empty cart is free', total([]), 0],
  ['prices add up', total(cart), 3000],
  ['a coupon takes 10% off', total(cart, 10), 2700],
];

for (const [name, actual, expected] of cases) {
  console.log(actual === expected ? \`ok    \${name}\` : \`FAIL  \${name}: expected \${expected}, got \${actual}\`);
  if (actual !== expected) process.exitCode = 1;
}
`,
};

export function writeProject(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
}
