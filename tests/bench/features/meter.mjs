// Drives a view, and adds up what the measured steps cost. Pauses between them are not counted.
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from '../../browser/support.mjs';

/** Keys that come closer together are taken for a paste. */
const KEY_GAP_MS = 20;
const PROBE_GAP_MS = 5;
/** A view that uses less than this share of the processor has nothing left to do. */
const IDLE_SHARE = 0.2;
const IDLE_SPAN_MS = 40;
const MARK = '^';

async function timeOf(view, act, wanted) {
  const start = performance.now();
  const [at] = await Promise.all([view.until(wanted), act()]);
  return Math.max(0, at - start);
}

/** What is done again and again while a step runs. Each resolves with the longest wait. */
export const probes = {
  /** A character goes into the draft and is taken out again. */
  async typing(view) {
    const typed = await timeOf(view, () => view.press(MARK), MARK);
    await sleep(KEY_GAP_MS);
    return Math.max(typed, await timeOf(view, () => view.press('Backspace'), (text) => !text.includes(MARK)));
  },
  /** In an overlay a key would change what is awaited, or show nothing. This is how long one would wait to be read. */
  async pinging(view) {
    const start = performance.now();
    await Promise.race([view.ping(), sleep(PATIENCE_MS, undefined, { ref: false })]);
    return performance.now() - start;
  },
};

export class Meter {
  #totals = { ms: 0, keyMs: 0, cpuMs: 0 };

  constructor(view) {
    this.view = view;
  }

  /** The figures since the last reading. Memory is the peak since the start. */
  read() {
    const reading = { ...this.#totals, peakMiB: this.view.peakMiB() };
    this.#totals = { ms: 0, keyMs: 0, cpuMs: 0 };
    return reading;
  }

  /** Puts a line in the draft, unmeasured. */
  async write(line) {
    await this.view.paste(line);
    await this.view.until(`│ › ${line}`);
  }

  /** Measures from `act` until the screen shows `wanted`. */
  async step(act, wanted, probe) {
    const cpuBefore = this.view.cpuMs();
    const ended = new AbortController();
    const elapsed = timeOf(this.view, act, wanted).finally(() => ended.abort());
    const [ms] = await Promise.all([elapsed, probe && this.#keepProbing(probe, ended.signal)]);
    this.#totals.ms += ms;
    this.#totals.cpuMs += this.view.cpuMs() - cpuBefore;
    return ms;
  }

  /** Sends a line, and measures until `wanted`. */
  async submit(line, wanted, probe) {
    await this.write(line);
    await this.step(() => this.view.press('Enter'), wanted, probe);
  }

  /** Sends a command whose overlay has to show as promptly as a key's echo, and measures on until it is `filled`. */
  async open(line, filled) {
    await this.write(line);
    await this.key('Enter', /╭.*╮/);
    await this.step(() => {}, filled, probes.pinging);
  }

  /** Counts the processor time, and the waits of keys, behind work that goes on when the screen is already right. */
  async drain() {
    for (let used = Infinity; used > IDLE_SHARE * IDLE_SPAN_MS; this.#totals.cpuMs += used) {
      const before = this.view.cpuMs();
      await this.#keepProbing(probes.pinging, AbortSignal.timeout(IDLE_SPAN_MS));
      used = this.view.cpuMs() - before;
    }
  }

  /** A step that is a key's echo: by default, any change. */
  async key(key, wanted) {
    await sleep(KEY_GAP_MS);
    const before = this.view.text;
    this.#noteEcho(await this.step(() => this.view.press(key), wanted ?? ((text) => text !== before)));
  }

  /** Types `text` key by key, in a field that shows `lead` before it. */
  async type(lead, text) {
    for (const [index, key] of [...text].entries()) await this.key(key, lead + text.slice(0, index + 1));
  }

  async #keepProbing(probe, signal) {
    for (await sleep(PROBE_GAP_MS); !signal.aborted; await sleep(PROBE_GAP_MS)) this.#noteEcho(await probe(this.view));
  }

  #noteEcho(ms) {
    this.#totals.keyMs = Math.max(this.#totals.keyMs, ms);
  }
}
