// A dialog that searches the operations, the vectors or the findings.

import { findings, operations, vectors } from "../data/files.js";
import { button, byId, counted, element } from "../dom.js";
import { messageOf } from "../problem.js";

/** The keys of an address that name a published case. */
export type Kind = "op" | "vector" | "finding";

interface Entry {
  id: string;
  op: string;
  detail: string;
}

interface Source {
  noun: string;
  about: string;
  entries: () => Promise<Entry[]>;
}

const SOURCES: Record<Kind, Source> = {
  op: {
    noun: "operation",
    about: "Each operation opens with its first example from the specification.",
    entries: async () =>
      (await operations()).map((each) => ({
        id: each.name,
        op: each.name,
        detail: `${each.arguments} → ${each.result}`,
      })),
  },
  vector: {
    noun: "vector",
    about: "A vector is an example or a boundary case from the specification.",
    entries: async () => (await vectors()).map(({ id, op, why }) => ({ id, op, detail: `${why} (${op})` })),
  },
  finding: {
    noun: "finding",
    about: "A finding is a fault in a real engine, from the reports. It opens with that engine's answer.",
    entries: async () =>
      (await findings()).map(({ id, op, engine, kind, clause, everyday }) => ({
        id,
        op,
        detail: `${engine}: ${kind}, by ${clause}${everyday ? ", on everyday input" : ""}`,
      })),
  },
};

/** How many more entries the list shows at a time. */
const PAGE = 60;

export class Picker {
  private readonly dialog = byId<HTMLDialogElement>("picker");
  private readonly search = byId<HTMLInputElement>("picker-search");
  private readonly onlyThis = byId<HTMLInputElement>("picker-only");
  private readonly list = byId("picker-list");
  private readonly queries = new Map<Kind, string>();
  private kind: Kind = "op";
  /** Absent while they load. */
  private entries?: Entry[];

  constructor(
    private readonly operation: () => string | undefined,
    private readonly onPick: (kind: Kind, id: string) => void,
  ) {
    for (const kind of Object.keys(SOURCES) as Kind[])
      byId(`choose-${kind}`).addEventListener("click", () => void this.open(kind));
    for (const control of [this.search, this.onlyThis]) control.addEventListener("input", () => this.showMatches(PAGE));
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
  }

  private async open(kind: Kind): Promise<void> {
    const { noun, about, entries } = SOURCES[kind];
    this.queries.set(this.kind, this.search.value);
    this.kind = kind;
    this.entries = undefined;
    this.search.value = this.queries.get(kind) ?? "";
    byId("picker-title").textContent = `Choose ${kind === "op" ? "an" : "a"} ${noun}`;
    byId("picker-label").textContent = `Search the ${noun}s`;
    byId("picker-about").textContent = about;
    byId("picker-operation").textContent = this.operation() ?? "";
    byId("picker-only-part").hidden = kind === "op" || this.operation() === undefined;
    this.onlyThis.checked = false;
    byId("picker-count").textContent = "Loading…";
    this.list.replaceChildren();
    this.dialog.showModal();
    this.search.select();
    try {
      const loaded = await entries();
      if (this.kind !== kind) return;
      this.entries = loaded;
      this.showMatches(PAGE);
    } catch (error) {
      byId("picker-count").textContent = messageOf(error);
    }
  }

  /** Those that have every word. An id that is the query comes first, then ids that have every word. */
  private matches(entries: Entry[]): Entry[] {
    const query = this.search.value.trim().toLowerCase();
    const hasAll = (text: string) => query.split(/\s+/).every((word) => text.toLowerCase().includes(word));
    const rank = ({ id }: Entry) => (id.toLowerCase() === query ? 0 : hasAll(id) ? 1 : 2);
    return entries
      .filter(({ id, op, detail }) => (!this.onlyThis.checked || op === this.operation()) && hasAll(`${id} ${detail}`))
      .sort((a, b) => rank(a) - rank(b));
  }

  private showMatches(most: number): void {
    if (!this.entries) return;
    const matches = this.matches(this.entries);
    byId("picker-count").textContent =
      `${matches.length.toLocaleString("en")} of ${counted(this.entries.length, SOURCES[this.kind].noun)}`;
    this.list.replaceChildren(...matches.slice(0, most).map((entry) => this.row(entry)));
    if (matches.length <= most) return;
    const showMore = () => {
      this.showMatches(most + PAGE);
      this.list.querySelectorAll("a")[most].focus();
    };
    this.list.append(element("li", { class: "more" }, button("Show more", showMore)));
  }

  /** A real link, so that it can be opened in another tab. */
  private row({ id, detail }: Entry): HTMLElement {
    const href = `#${this.kind}=${encodeURIComponent(id).replaceAll("%2F", "/")}`;
    const link = element("a", { href }, element("code", {}, id), element("span", {}, detail));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.dialog.close();
      this.onPick(this.kind, id);
    });
    return element("li", {}, link);
  }

  private onKey(event: KeyboardEvent): void {
    const stops = [this.search, ...this.list.querySelectorAll<HTMLElement>("a, button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Escape")
      this.dialog.close(); // A search box would only clear itself.
    else if (event.key === "ArrowDown") stops[Math.max(at, 0) + 1]?.focus();
    else if (event.key === "ArrowUp") stops[Math.max(at - 1, 0)].focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  }
}
