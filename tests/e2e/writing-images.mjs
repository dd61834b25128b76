// An image, and a model that reads one.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** One pixel. */
export const PNG = Buffer.from('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==', 'base64');

/** Adds `deepseek-official/seeing` beside the usual text-only model. */
export function addVisionModel(world) {
  const models = [{ id: 'deepseek-v4-flash' }, { id: 'seeing', inputModalities: ['text', 'image'] }];
  appendFileSync(join(world.dshHome, 'settings.yaml'), `llm-deepseek: ${JSON.stringify({ models })}\n`);
}
