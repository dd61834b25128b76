/** An expected failure, whose message is all that the user needs to see. */
export class Refusal extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
