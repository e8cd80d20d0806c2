// The exact answer, the verdict on an engine's answer, and whether they are up to date.

import type { Answer, Examination, Judgement } from "../core.js";
import { byId } from "../dom.js";
import { parseJson } from "../notation/json.js";
import { valueText } from "../notation/write_value.js";
import type { Start } from "../start.js";
import { ClausePanel, type Citation } from "./clauses.js";
import { profileWords } from "./profile.js";

/** As in the table of verdicts in spec/judging.md. */
const MEANINGS: Record<Judgement["verdict"], string> = {
  exact: "The answer is as accurate as the library promises to be.",
  rounding: "Any error in the answer is within the slack that float arithmetic is allowed.",
  convention: "The answer is not the specification's, but it follows a rule that an engine may choose.",
  fault: "Neither rounding nor a convention explains the answer.",
  skipped: "The answer was not judged. That is not a pass.",
};

/** The most characters of an answer in the one-line summary, which a screen reader speaks at each edit. */
const SUMMARY_LENGTH = 120;

function citationsOf({ right, judgement }: Examination): Citation[] {
  const judged = judgement?.clause ?? "";
  if (judged === right.clause) return judged ? [{ id: judged, role: "decides the answer and the verdict" }] : [];
  const citations = [
    { id: judged, role: "decides the verdict" },
    { id: right.clause, role: "decides the answer" },
  ];
  return citations.filter(({ id }) => id !== "");
}

/** Empty if the text for people already has all of it. That text has the same keys, without colons. */
function inFull({ json, text }: Answer): string {
  const full = json === undefined ? "" : valueText(parseJson(json));
  return full.replaceAll(":", "") === text ? "" : full;
}

/** A float that an engine prints as 0.1 is not the double 0.1, and that alone can make a fault. */
function floatsNote({ judgement, verdictAsFloats }: Examination): string {
  if (judgement?.verdict !== "fault" || verdictAsFloats === "fault") return "";
  return (
    `The answer's numbers were read as doubles. Read as 32-bit floats, their verdict is “${verdictAsFloats}”. ` +
    "If the engine computes in floats, tick the box under its answer."
  );
}

function uncheckedNote({ unchecked = [] }: Examination): string {
  return unchecked.length === 0 ? "" : `Not given by the answer, and so not checked: ${unchecked.join(", ")}.`;
}

export class ResultsPanel {
  private readonly clauses = new ClausePanel();

  get isWorking(): boolean {
    return byId("workspace").dataset.state === "working";
  }

  show(examination: Examination, { profile, isAnswerOld }: Start): void {
    const { right, library, engine, judgement } = examination;
    byId("right-answer").textContent = right.text;
    const full = inFull(right);
    byId("full-answer").textContent = full;
    byId("full-row").hidden = full === "";
    byId("null-hint").hidden = right.json !== "null";
    byId("library-answer").textContent = library.text;
    byId("library-row").hidden = library.text === right.text;
    byId("engine-row").hidden = !engine;
    byId("engine-answer").textContent = engine?.text ?? "";
    byId("verdict").hidden = !judgement;
    byId("verdict").dataset.verdict = judgement?.verdict ?? "";
    byId("verdict-profile").textContent = profileWords(profile);
    byId("verdict-text").textContent = judgement?.text ?? "";
    byId("verdict-meaning").textContent = judgement ? MEANINGS[judgement.verdict] : "";
    byId("unit-hint").hidden = !/\bunits?\b/.test(judgement?.text ?? "");
    byId("unchecked").textContent = uncheckedNote(examination);
    const note = floatsNote(examination);
    byId("floats-note").textContent = note;
    byId("floats-note").hidden = note === "";
    void this.clauses.show(citationsOf(examination));

    const answer = right.text.length > SUMMARY_LENGTH ? `${right.text.slice(0, SUMMARY_LENGTH)}…` : right.text;
    const subject = isAnswerOld ? "Verdict on the answer to an earlier input" : "Verdict";
    this.setState("current", `${judgement ? `${subject}: ${judgement.verdict}. ` : ""}Exact answer: ${answer}`);
  }

  /** What is shown is for the input before, and its successor is on the way. */
  markWorking(): void {
    byId("workspace").dataset.state = "working";
  }

  /** What is shown is for the input before, and nothing is on the way. */
  markStale(reason: string, canRetry: boolean): void {
    byId("stale-reason").textContent = reason;
    byId("retry").hidden = !canRetry;
    this.setState("stale", `The results are out of date. ${reason}`);
  }

  private setState(state: "current" | "stale", summary: string): void {
    byId("workspace").dataset.state = state;
    byId("stale").hidden = state !== "stale";
    if (byId("summary").textContent !== summary) byId("summary").textContent = summary;
  }
}
