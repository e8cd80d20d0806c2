// Copies the case as a link, a request or a test. The text is shown too, since a browser may refuse
// the clipboard.

import { LONGEST_LINK } from "../address/address_bar.js";
import type { Examination } from "../core.js";
import { byId, counted } from "../dom.js";
import { parseJson, writeJson, type JsonObject } from "../notation/json.js";
import { messageOf, Problem } from "../problem.js";
import { cppTest, csharpTest } from "../snippets/snippets.js";

/** Past this many characters a link gets a warning. Many servers refuse a longer address. */
const LONG_LINK = 8000;

export interface Shared {
  examination: Examination;
  link: string;
}

interface Format {
  name: string;
  write: (shared: Shared) => string;
}

function usableLink({ link }: Shared): string {
  if (link.length <= LONGEST_LINK) return link;
  throw new Problem(
    `This case is too large for a link: it needs ${counted(link.length, "character")}, and the limit is ` +
      `${LONGEST_LINK.toLocaleString("en")}. The address does not hold it. Copy the request instead.`,
  );
}

/** The same however the case was opened: without the id and the labels that it had in a run. */
function requestOf({ examination }: Shared): string {
  const request = parseJson(examination.wireRequest) as JsonObject;
  for (const label of ["family", "law", "group"]) request.delete(label);
  return writeJson(request.set("id", "1"));
}

const LINK: Format = { name: "link", write: usableLink };
const FORMATS: Record<string, Format> = {
  link: LINK,
  request: { name: "request", write: requestOf },
  cpp: { name: "C++ test", write: ({ examination, link }) => cppTest(examination, link) },
  csharp: { name: "C# test", write: ({ examination, link }) => csharpTest(examination, link) },
};

export class CopyPanel {
  private readonly box = byId<HTMLTextAreaElement>("copied");
  private readonly status = byId("copy-status");
  private format = LINK;
  private shared?: Shared;

  constructor(private readonly isWorking: () => boolean) {
    for (const [id, format] of Object.entries(FORMATS)) {
      byId(`copy-${id}`).addEventListener("click", () => void this.copy(format));
    }
  }

  /** Undefined while the results are out of date. */
  show(shared: Shared | undefined): void {
    this.shared = shared;
    for (const id of Object.keys(FORMATS)) byId(`copy-${id}`).setAttribute("aria-disabled", String(!shared));
    byId("copied-label").textContent = `The ${this.format.name}`;
    this.box.rows = this.format === LINK ? 2 : 10;
    this.box.value = this.status.textContent = "";
    if (!shared) return;
    try {
      this.box.value = this.format.write(shared);
      if (this.format !== LINK || shared.link.length <= LONG_LINK) return;
      this.status.textContent =
        `This link has ${counted(shared.link.length, "character")}, and the limit is ${LONGEST_LINK.toLocaleString("en")}. ` +
        "Some chat programs cut a link this long, so the request may travel better.";
    } catch (error) {
      this.status.textContent = messageOf(error);
    }
  }

  private async copy(format: Format): Promise<void> {
    this.format = format;
    this.show(this.isWorking() ? undefined : this.shared);
    if (!this.shared) this.status.textContent = "There is nothing to copy while the results are out of date.";
    if (this.box.value === "") return;
    try {
      await navigator.clipboard.writeText(this.box.value);
      this.status.prepend(`Copied the ${format.name}. `);
    } catch {
      this.status.prepend("The browser did not allow copying. The text is selected, so copy it yourself. ");
      this.box.focus();
      this.box.select();
    }
  }
}
