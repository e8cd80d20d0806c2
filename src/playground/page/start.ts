// What the page needs in order to open a case.

import type { CaseText } from "./core.js";

/** A published profile by its name, or the user's own by its text, or neither. */
export interface ProfileChoice {
  name?: string;
  toml?: string;
}

/** Where a case came from. */
export interface Caption {
  title: string;
  text: string;
  /** A page of the site, relative to its root. */
  link?: { text: string; page: string };
}

export interface Start {
  text: CaseText;
  profile: ProfileChoice;
  caption?: Caption;
  /** The input was edited after the engine's answer was given. */
  isAnswerOld?: boolean;
}
