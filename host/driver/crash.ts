// What a host prints once the core can no longer print.

/** For text that goes round the core, and may quote a user or a model. */
export const inert = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/**
 * Takes `console.error`, where the core's panic hook reports, until `signal`; `log` gets all that arrives there.
 * Returns what to report of an error. A panic's text and place say more than the trap that follows it.
 */
export function hearPanics(log: typeof console.error, signal: AbortSignal): (error: unknown) => string {
  const before = console.error;
  let panic: string | undefined;
  const hear = (...parts: unknown[]) => {
    if (typeof parts[0] === 'string') panic = /^panicked at .*?(?=\n\nStack:|$)/s.exec(parts[0])?.[0] ?? panic;
    log(...parts);
  };
  console.error = hear;
  // Another view of the page may have taken it since.
  signal.addEventListener('abort', () => console.error === hear && (console.error = before));
  return (error) => panic ?? (error instanceof Error ? (error.stack ?? error.message) : String(error));
}
