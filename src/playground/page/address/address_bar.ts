// Keeps the browser's address on the case that is shown. An edit replaces the entry in the history,
// and only a newly opened case adds one, so Back returns to the case before.

import type { Caption, Start } from "../start.js";
import { readFragment, TOO_LARGE } from "./fragment.js";

/** The longest link, in characters. Firefox refuses an address of more than 2^20. */
export const LONGEST_LINK = 1_000_000;
/** The least time between two changes of the address, in ms. Safari allows 100 in 30 seconds. */
const PAUSE_MS = 350;

export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

export class AddressBar {
  /** The address as this last saw it. If it has changed since, the user is going elsewhere. */
  private known = location.href;
  private waiting?: { link: string; caption?: Caption };
  private pause?: number;

  constructor(private readonly onNavigate: (start: Promise<Start>) => void) {
    addEventListener("hashchange", () => this.follow());
  }

  /** Opens the case that the address names. */
  follow(): void {
    this.known = location.href;
    this.waiting = undefined;
    // A link holds only the case. The history also remembers where it came from.
    const caption = (history.state as { caption?: Caption } | null)?.caption;
    this.onNavigate(readFragment(location.hash.slice(1)).then((start) => ({ caption, ...start })));
  }

  /** Keeps the present entry of the history, and makes `show` write to a new one. */
  addEntry(): void {
    this.flush();
    history.pushState(null, "", location.href);
  }

  show(link: string, caption: Caption | undefined): void {
    this.waiting = { link: link.length > LONGEST_LINK ? linkTo(TOO_LARGE) : link, caption };
    if (this.pause === undefined) this.flush();
  }

  private flush(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (!this.waiting || location.href !== this.known) return;
    history.replaceState({ caption: this.waiting.caption }, "", this.waiting.link);
    this.known = location.href;
    this.waiting = undefined;
    this.pause = setTimeout(() => this.flush(), PAUSE_MS);
  }
}
