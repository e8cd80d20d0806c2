// Errors whose message is written for the user.

export class Problem extends Error {
  /** `at` is the offset in the typed text where the trouble starts, if that is known. */
  constructor(
    message: string,
    readonly at?: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The most characters of the user's text that a message repeats. Enough to recognise it. */
const EXCERPT_LENGTH = 60;

export function quoted(text: string): string {
  return `“${text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text}”`;
}

/** The message, with the line that it is about if `text` has several. */
export function located(error: unknown, text: string): string {
  if (!(error instanceof Problem) || error.at === undefined || !text.trim().includes("\n")) return messageOf(error);
  return `Line ${text.slice(0, error.at).split("\n").length}: ${error.message}`;
}
