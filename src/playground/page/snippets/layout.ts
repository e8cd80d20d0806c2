// Lays out code, as a list of lines.

/** In columns. It leaves room for the indentation of a test's body. */
const WIDTH = 92;
const CONTINUATION = "    ";

/** Items with commas between them, and the text around them. */
export interface Listing {
  open: string;
  items: string[];
  close: string;
}

export function inline({ open, items, close }: Listing): string {
  return open + items.join(", ") + close;
}

function filled(prefix: string, words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= WIDTH) lines[last] += ` ${word}`;
    else lines.push(prefix + word);
  }
  return lines;
}

/** A statement that ends in a listing: on one line if it fits, and else with the items below. */
export function statement(start: string, listing: Listing): string[] {
  const { open, items, close } = listing;
  const whole = `${start}${inline(listing)};`;
  if (whole.length <= WIDTH || items.length < 2) return [whole];
  const words = items.map((item, i) => (i + 1 < items.length ? `${item},` : `${item}${close};`));
  return [(start + open).trimEnd(), ...filled(CONTINUATION, words)];
}

/** Conditions that must all hold, as a `return` statement. */
export function returnAll(conditions: string[]): string[] {
  const last = conditions.length - 1;
  return conditions.map((each, i) => `${i === 0 ? "return " : "       "}${each}${i === last ? ";" : " &&"}`);
}

export function indented(lines: string[], indent: string): string[] {
  return lines.map((line) => line && indent + line);
}

/** Groups of lines, with a blank line between those that are not empty. */
export function paragraphs(...groups: string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, i) => (i === 0 ? group : ["", ...group]));
}

/**
 * Percent-encodes all that could end a `//` comment, or join the next line to it: any line break, a
 * backslash, and the trigraph for a backslash. So an address still leads to the same place.
 */
export function harmless(text: string): string {
  const encoded = (found: string) =>
    Array.from(new TextEncoder().encode(found), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(
      "",
    );
  return text.replace(/[^ -~]|\\|\?(?=\?)/gu, encoded);
}

export function comment(text: string): string[] {
  return filled("// ", harmless(text).split(" "));
}
