// How near the case is to a boundary. It has its own worker, so that it never holds up the answer.

import type { CaseText, Nearness } from "../core.js";
import { button, byId, element } from "../dom.js";
import { messageOf } from "../problem.js";
import { Superseded } from "../worker/client.js";
import { clientWithProgress } from "../worker/progress.js";

/** The search starts once the input has been still this long, in ms, so that a drag starts few. */
const STILL_MS = 120;

export class NearnessPanel {
  private readonly root = byId("nearness");
  private readonly body = byId("nearness-body");
  private readonly flip = byId<HTMLButtonElement>("flip");
  private readonly core = clientWithProgress(byId("nearness-progress"), "Searching nearby cases");
  private request?: CaseText;
  /** Of `request`. Absent until the search has ended. */
  private found?: Nearness;
  private timer?: number;

  constructor(onFlip: (request: CaseText) => void) {
    this.flip.addEventListener("click", () => this.found?.flip && onFlip(this.found.flip.request));
  }

  show(request: CaseText): void {
    if (request === this.request) return;
    this.forget();
    this.request = request;
    this.timer = setTimeout(() => void this.search(request), STILL_MS);
  }

  /** The old remarks stay, dimmed, so that the page does not jump and the button keeps the focus. */
  forget(): void {
    clearTimeout(this.timer);
    this.core.abandon();
    this.request = this.found = undefined;
    this.setBusy(true);
  }

  private async search(request: CaseText): Promise<void> {
    try {
      this.found = await this.core.call("nearness", { text: request });
      const rows = this.found.remarks.flatMap(({ label, text }) => [element("dt", {}, label), element("dd", {}, text)]);
      const none = element("p", { class: "hint" }, "No boundary is measured for this case.");
      this.body.replaceChildren(rows.length > 0 ? element("dl", {}, ...rows) : none);
    } catch (error) {
      if (error instanceof Superseded) return;
      const retry = button("Search again", () => void this.search(request));
      this.body.replaceChildren(element("p", {}, messageOf(error)), retry);
    }
    this.flip.hidden = !this.found?.flip;
    this.flip.textContent = `Cross the boundary: change ${this.found?.flip?.name ?? ""}`;
    this.setBusy(false);
  }

  private setBusy(isBusy: boolean): void {
    this.root.setAttribute("aria-busy", String(isBusy));
    this.flip.setAttribute("aria-disabled", String(isBusy));
  }
}
