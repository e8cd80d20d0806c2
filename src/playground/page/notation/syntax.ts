// Splits typed text into words, strings and bracketed groups. It accepts the brackets, separators
// and constructor calls of the usual languages, and knows nothing of types.

import { Problem, quoted } from "../problem.js";

interface Placed {
  /** Offsets in the text. */
  start: number;
  end: number;
  /** The name before a `:` or an `=`. */
  key?: string;
  /** Whether a comma or a semicolon comes before it. */
  followsComma?: boolean;
  /** Whether a line break does. */
  startsLine?: boolean;
}

export interface Leaf extends Placed {
  kind: "word" | "string";
  text: string;
}

export interface Group extends Placed {
  kind: "group";
  /** Such as "glm::vec3". Empty for plain brackets, and for the text as a whole. */
  callee: string;
  items: Term[];
}

export type Term = Leaf | Group;

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
  ["<", ">"],
]);

/** Well past the nesting of any wire type, and well short of the stack's. */
const DEEPEST = 32;

const SPACE = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/y;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*'/y;
const WORD = /(?:[^\s()[\]{}<>,;:="/]|::|\/(?![/*]))+/y;
const KEY_MARK = /[ \t]*[:=]/y;
/** The command prints a record with no colons: {hit true, normal (0, 1, 0)}. */
const PRINTED_KEY = /(?!(?:new|true|false|null|nan|inf) )([a-z_]+) (?=[-\w([{"])/y;
/** A name, with any `new`, template arguments or `[]`, that an opening bracket follows. */
const CALLEE = /(?:new\s+)?([A-Za-z_](?:[\w.]|::)*)(?:<[\w\s,:]*>)?(?:\[\])?(?:[ \t]*(?=[({])|(?=\[))/y;

class Parser {
  private at = 0;

  constructor(private readonly text: string) {}

  /** The items up to `closer`, or up to the end of the text if that is empty. */
  group(callee: string, start: number, closer: string, depth: number): Group {
    if (depth > DEEPEST) throw new Problem("The brackets are nested too deeply.", start);
    const items: Term[] = [];
    let followsComma = false;
    let startsLine = false;
    for (;;) {
      if (this.take(SPACE)?.[0].includes("\n")) startsLine = true;
      const next = this.text.charAt(this.at);
      if (next === closer) return { kind: "group", callee, items, start, end: (this.at += closer.length) };
      if (next === "") throw new Problem(`A closing ${quoted(closer)} is missing.`, start);
      if (next === "," || next === ";") {
        if (followsComma || items.length === 0)
          throw new Problem(`A value is missing before ${quoted(next)}.`, this.at);
        followsComma = true;
        ++this.at;
      } else {
        items.push(Object.assign(this.item(closer, depth), { followsComma, startsLine }));
        followsComma = startsLine = false;
      }
    }
  }

  private item(closer: string, depth: number): Term {
    const printedKey = closer === "}" ? this.take(PRINTED_KEY)?.[1] : undefined;
    if (printedKey !== undefined) return Object.assign(this.term(depth), { key: printedKey });
    const first = this.term(depth);
    if (first.kind === "group" || !this.take(KEY_MARK)) return first;
    this.take(SPACE);
    // C's designated initializers have a dot before the name.
    return Object.assign(this.term(depth), { key: first.text.replace(/^\./, "") });
  }

  private term(depth: number): Term {
    const start = this.at;
    const callee = this.take(CALLEE)?.[1] ?? "";
    const closer = CLOSERS.get(this.text.charAt(this.at));
    if (closer !== undefined) {
      ++this.at;
      return this.group(callee, start, closer, depth + 1);
    }
    const string = this.take(STRING)?.[0];
    if (string !== undefined) return { kind: "string", text: unquoted(string, start), start, end: this.at };
    const word = this.take(WORD)?.[0];
    if (word !== undefined) return { kind: "word", text: word, start, end: this.at };

    const next = this.text.charAt(start);
    if (next === "") throw new Problem("A value is missing at the end.", start);
    throw new Problem(next === '"' ? "A closing quote is missing." : `${quoted(next)} is out of place.`, start);
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match === null) return undefined;
    this.at = pattern.lastIndex;
    return match;
  }
}

function unquoted(string: string, at: number): string {
  if (string[0] === "'") return string.slice(1, -1);
  try {
    return JSON.parse(string) as string;
  } catch {
    throw new Problem(`${quoted(string)} has an escape or a character that JSON does not allow.`, at);
  }
}

/** The text as one term. Several items with no brackets around them make a group. */
export function parseTerm(text: string): Term {
  const whole = new Parser(text).group("", 0, "", 0);
  return whole.items.length === 1 && whole.items[0].key === undefined ? whole.items[0] : whole;
}
