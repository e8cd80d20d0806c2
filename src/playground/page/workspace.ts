// The open case. It sends each edit to the core, and gives the reply to the panels.

import { AddressBar, linkTo } from "./address/address_bar.js";
import { writeFragment } from "./address/fragment.js";
import type { CaseText, Examination } from "./core.js";
import { byId } from "./dom.js";
import { Dragging } from "./dragging.js";
import { CaseForm } from "./form/case_form.js";
import { writeJson } from "./notation/json.js";
import { markCaption, showEdits, showHeading } from "./panels/case_notes.js";
import { CopyPanel } from "./panels/copy.js";
import { EngineAnswerPanel } from "./panels/engine_answer.js";
import { NearnessPanel } from "./panels/nearness.js";
import { PicturePanel, type Change } from "./panels/picture.js";
import { profileText, type ProfilePanel } from "./panels/profile.js";
import { ResultsPanel } from "./panels/results.js";
import { messageOf } from "./problem.js";
import type { Caption, Start } from "./start.js";
import type { Move } from "./view/scene_view.js";
import { Refusal, Superseded, type CoreClient } from "./worker/client.js";

/** Passes a value on, or throws a Superseded if a newer job has started. */
type Guard = <T>(value: T) => T;

/** The profile cannot be used. */
class BadProfile extends Error {}

async function linkOf(start: Start, { record }: Examination): Promise<string> {
  return linkTo(await writeFragment({ ...start, text: record }));
}

/** To add an answer to a case that had none is not to edit it. */
function differs(opened: Examination, now: Examination): boolean {
  return opened.engine ? now.record !== opened.record : now.request !== opened.request;
}

export class Workspace {
  private readonly results = new ResultsPanel();
  private readonly copy = new CopyPanel(() => this.results.isWorking);
  private readonly nearness = new NearnessPanel((request) => this.edit((form) => form.writeRequest(request)));
  private readonly picture = new PicturePanel((move) => this.dragging.onMove(move));
  private readonly answer = new EngineAnswerPanel({
    onEdit: () => void this.refresh(),
    onRestore: (args) => this.edit((form) => form.write(args)),
  });
  private readonly dragging = new Dragging({
    request: () => this.request(),
    move: (origin, move) => this.move(origin, move),
    refresh: () => this.refresh("dragged"),
  });

  private form?: CaseForm;
  private opened?: { examination: Examination; caption?: Caption };
  /** Counts the jobs, so that one that has been overtaken can tell. */
  private turn = 0;
  /** Of the input as it is now. Absent while the results are out of date. */
  private current?: Examination;

  constructor(
    private readonly core: CoreClient,
    private readonly address: AddressBar,
    private readonly profile: ProfilePanel,
  ) {
    byId("retry").addEventListener("click", () => void this.refresh());
    byId("reset").addEventListener("click", () => this.edit((form) => form.reset()));
    byId("use-library").addEventListener("click", () => void this.useLibraryAnswer());
  }

  get operation(): string | undefined {
    return this.form?.signature.name;
  }

  /**
   * Opens another case. If this rejects, the case before is still there. With `isNewEntry`, the
   * browser's Back button returns to that case.
   */
  async open(coming: Start | Promise<Start>, isNewEntry: boolean, binary32 = false): Promise<void> {
    const stillWanted = this.begin();
    const start = stillWanted(await coming);
    let isProfileBad = false;
    const examination = await this.examine(start, binary32, stillWanted).catch((error: unknown) => {
      if (!(error instanceof BadProfile)) throw error;
      isProfileBad = true; // The case opens all the same, so that the profile can be corrected.
      return this.examine({ ...start, profile: {} }, binary32, stillWanted);
    });
    const link = stillWanted(await linkOf(start, examination));

    if (isNewEntry) this.address.addEntry();
    this.dragging.forget();
    this.opened = { examination, caption: start.caption };
    this.profile.choice = start.profile;
    this.form = new CaseForm(examination, () => void this.refresh());
    byId("form").replaceChildren(this.form.root);
    this.answer.open(examination.record, examination.signature.result, start.isAnswerOld ?? false, binary32);
    showHeading(examination.signature.name, start.caption);
    byId("workspace").hidden = false;
    byId("input").scrollTop = 0;
    this.readInput();
    this.show(isProfileBad ? { ...start, profile: {} } : start, examination, link, "opened");
    if (isProfileBad) await this.refresh();
  }

  /** After an `open` that failed: finishes the job that it interrupted, if there was one. */
  resume(): void {
    if (this.results.isWorking) void this.refresh();
  }

  /** Brings the results up to date with the fields. */
  async refresh(change: Change = "typed"): Promise<void> {
    if (!this.form) return;
    const stillWanted = this.begin();
    this.current = undefined;
    const input = this.readInput();
    if (!input) return this.markStale("Correct the field that is marked in red.", false);
    this.results.markWorking();
    try {
      if (input.isAnotherCase) return await this.openRecordInAnswer(input);
      const examination = await this.examine(input, this.answer.isBinary32, stillWanted);
      this.show(input, examination, stillWanted(await linkOf(input, examination)), change);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Starts a job, which overtakes any before it. */
  private begin(): Guard {
    const turn = ++this.turn;
    this.core.abandon();
    return (value) => {
      if (turn !== this.turn) throw new Superseded();
      return value;
    };
  }

  /** What the fields say. Undefined if one of them has bad text. */
  private readInput(): (Start & { isAnotherCase?: boolean }) | undefined {
    if (!this.form) return undefined;
    const [state, typed, profile] = [this.form.read(), this.answer.read(), this.profile.choice];
    byId("form-problem").textContent = "";
    showEdits(this.form, state);
    if (typed?.wholeCase !== undefined) return { text: typed.wholeCase, profile, isAnotherCase: true };
    if (!state || !typed) return undefined;
    const text = writeJson(new Map([...state.request, ...typed.answer]));
    return { text, profile, isAnswerOld: this.answer.compareWith(state.args) };
  }

  private async examine({ text, profile }: Start, binary32: boolean, stillWanted: Guard): Promise<Examination> {
    const toml = await profileText(profile).catch((error: unknown) => new BadProfile(messageOf(error)));
    stillWanted(undefined);
    if (toml instanceof BadProfile) throw toml;
    try {
      return await this.core.call("examine", { text, profile: toml, binary32 });
    } catch (error) {
      throw error instanceof Refusal && error.source === "profile" ? new BadProfile(error.message) : error;
    }
  }

  private async openRecordInAnswer(record: Start): Promise<void> {
    const caption = {
      title: "Pasted record",
      text: "Its input has replaced the form's. The Back button returns to the case before.",
    };
    try {
      await this.open({ ...record, caption }, true, this.answer.isBinary32);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.answer.showProblem(error.message);
      this.markStale("Correct the record in the box for the engine's answer.", false);
    }
  }

  private show(input: Start, examination: Examination, link: string, change: Change): void {
    this.current = examination;
    this.profile.showProblem("");
    this.results.show(examination, input);
    this.picture.show(examination.scene, change);
    this.nearness.show(examination.request);
    const isEdited = this.opened !== undefined && differs(this.opened.examination, examination);
    markCaption(isEdited);
    this.address.show(link, isEdited ? undefined : this.opened?.caption);
    this.copy.show({ examination, link });
  }

  private fail(error: unknown): void {
    if (error instanceof Superseded) return;
    if (error instanceof BadProfile) {
      this.profile.showProblem(error.message);
      this.markStale("Correct the profile, or choose another.", false);
    } else if (error instanceof Refusal) {
      byId("form-problem").textContent = error.message;
      this.markStale(`The input cannot be used: ${error.message}`, false);
    } else {
      this.markStale(messageOf(error), true);
    }
  }

  private markStale(reason: string, canRetry: boolean): void {
    this.current = undefined;
    this.results.markStale(reason, canRetry);
    this.nearness.forget();
    this.copy.show(undefined);
  }

  private edit(change: (form: CaseForm) => void): void {
    if (this.form) change(this.form);
    void this.refresh();
  }

  /** Undefined while a field has bad text, which a drag must not overwrite. */
  private request(): CaseText | undefined {
    const state = this.form?.read();
    return state && writeJson(state.request);
  }

  private async move(text: CaseText, { handle, by, grid }: Move): Promise<void> {
    this.begin();
    try {
      const { request } = await this.core.call("move", { text, handle, by, grid });
      this.form?.writeRequest(request);
    } catch (error) {
      this.fail(error);
    }
  }

  /** The box may hold bad text, so the library's answer to the present input may not be at hand. */
  private async useLibraryAnswer(): Promise<void> {
    const text = this.request();
    if (text === undefined) return;
    try {
      this.answer.use((this.current ?? (await this.core.call("examine", { text }))).library);
    } catch (error) {
      this.fail(error);
    }
  }
}
