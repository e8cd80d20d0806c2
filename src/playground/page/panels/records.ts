// Judges a whole file of records, in a worker of its own, so that the case above stays usable.

import type { JudgedFile } from "../core.js";
import { byId, counted, element } from "../dom.js";
import { messageOf, quoted } from "../problem.js";
import type { ProfileChoice, Start } from "../start.js";
import { Superseded } from "../worker/client.js";
import { clientWithProgress } from "../worker/progress.js";
import { profileText, profileWords } from "./profile.js";
import { chooseFileWith, MEGABYTE, readFile } from "./read_file.js";
import { RecordList, type JudgedRecord } from "./record_list.js";

/** The page and the worker each hold several copies of a file's text, and a phone has little memory. */
const MOST_BYTES = 32 * MEGABYTE;

export class RecordsPanel {
  private readonly root = byId("records");
  private readonly core = clientWithProgress(byId("records-progress"), "Judging the file");
  private readonly list = new RecordList((record) => this.openRecord(record));
  private file?: { name: string; text: string };
  private judgedWith: ProfileChoice = {};
  /** Counts the jobs, so that one that has been overtaken can tell. */
  private turn = 0;

  constructor(
    private readonly profile: () => ProfileChoice,
    private readonly onOpen: (start: Start) => void,
  ) {
    chooseFileWith(byId("choose-file"), byId("records-file"), (file) => void this.open([file]));
    for (const place of document.querySelectorAll(".file-limit")) place.textContent = `${MOST_BYTES / MEGABYTE} MB`;
  }

  async open(files: File[]): Promise<void> {
    const turn = this.begin();
    this.file = undefined;
    byId("records-title").textContent = files.length === 1 ? `Records in ${files[0].name}` : "Records";
    this.root.hidden = false;
    this.root.focus();
    if (files.length !== 1)
      return this.fail("Drop one file at a time. Each record in it holds a request and its answer.");
    try {
      const text = await readFile(files[0], MOST_BYTES, "Use the command “plumbline judge” for a larger file.");
      if (turn !== this.turn) return;
      this.file = { name: files[0].name, text };
    } catch (error) {
      return this.fail(messageOf(error));
    }
    await this.judge();
    if (document.activeElement === this.root) this.root.scrollIntoView();
  }

  /** Judges the open file, if there is one, with the profile that is chosen now. */
  async judge(): Promise<void> {
    if (!this.file) return;
    const turn = this.begin();
    const choice = this.profile();
    try {
      const profile = await profileText(choice);
      if (turn !== this.turn) return;
      const judged = await this.core.call("judgeFile", { ...this.file, profile });
      this.judgedWith = choice;
      this.show(judged);
    } catch (error) {
      if (!(error instanceof Superseded)) this.fail(messageOf(error));
    }
  }

  private begin(): number {
    this.core.abandon();
    byId("records-result").hidden = true;
    this.fail("");
    return ++this.turn;
  }

  private fail(message: string): void {
    byId("records-problem").textContent = message;
  }

  private show({ engine, records, notes, isComplete }: JudgedFile): void {
    const source = engine === "" ? "" : ` from ${quoted(engine)}`;
    byId("records-summary").textContent =
      `${counted(records.length, "record")}${source}, judged ${profileWords(this.judgedWith)}.`;
    if (records.length === 0) this.fail("No record could be read. A record is a request and its answer, as JSON.");
    else if (!isComplete) this.fail("Part of the file could not be used, so these counts are incomplete.");
    byId("records-notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
    this.list.show(records);
    byId("records-result").hidden = false;
  }

  private openRecord({ id, record, kind }: JudgedRecord): void {
    const law =
      kind === "broken law"
        ? " It broke a law there. A law compares several records, so the verdict here may differ."
        : "";
    const caption = { title: `Record ${quoted(id)}`, text: `From ${quoted(this.file?.name ?? "")}.${law}` };
    this.onOpen({ text: record, profile: this.judgedWith, caption });
  }
}
