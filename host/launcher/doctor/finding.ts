import type { topics } from './words.ts';

/** One line of the report. It is a problem if it has a fix. */
export interface Finding {
  topic: keyof typeof topics;
  text: string;
  fix?: string;
}

export const fine = (topic: Finding['topic'], text: string): Finding => ({ topic, text });
export const problem = (topic: Finding['topic'], text: string, fix: string): Finding => ({ topic, text, fix });
