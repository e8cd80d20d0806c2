// The judged records of a file: counts by verdict, which also filter, and a list in pages.

import type { JudgedFile } from "../core.js";
import { button, byId, element } from "../dom.js";

export type JudgedRecord = JudgedFile["records"][number];

/** The worst first. */
const VERDICTS: JudgedRecord["verdict"][] = ["fault", "convention", "rounding", "exact", "skipped"];
const ROWS_PER_PAGE = 25;

export class RecordList {
  private records: JudgedRecord[] = [];
  private page = 0;

  constructor(private readonly onOpen: (record: JudgedRecord) => void) {
    byId("records-previous").addEventListener("click", () => this.showPage(this.page - 1));
    byId("records-next").addEventListener("click", () => this.showPage(this.page + 1));
  }

  show(records: JudgedRecord[]): void {
    const groups = VERDICTS.map((verdict) => ({
      name: verdict,
      of: records.filter((record) => record.verdict === verdict),
    }));
    const filters = [{ name: "all", of: groups.flatMap((group) => group.of) }, ...groups].map(({ name, of }) => {
      const choose = () => {
        for (const each of filters) each.setAttribute("aria-pressed", String(each === filter));
        this.records = of;
        this.showPage(0);
      };
      const filter: HTMLButtonElement = button(`${name}: ${of.length.toLocaleString("en")}`, choose, {
        "data-verdict": name,
      });
      return filter;
    });
    byId("records-counts").replaceChildren(...filters);
    filters[0].click();
  }

  private showPage(page: number): void {
    const pages = Math.max(1, Math.ceil(this.records.length / ROWS_PER_PAGE));
    if (page < 0 || page >= pages) return;
    this.page = page;
    const shown = this.records.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE);
    byId("records-rows").replaceChildren(...shown.map((record) => this.row(record)));
    byId("records-page").textContent = `Page ${page + 1} of ${pages}`;
    byId("records-pages").hidden = pages === 1;
    byId("records-previous").setAttribute("aria-disabled", String(page === 0));
    byId("records-next").setAttribute("aria-disabled", String(page === pages - 1));
  }

  private row(record: JudgedRecord): HTMLElement {
    const open = button("", () => this.onOpen(record), { "data-verdict": record.verdict });
    open.append(element("code", {}, record.id), element("code", {}, record.op), element("span", {}, record.text));
    return element("li", {}, open);
  }
}
