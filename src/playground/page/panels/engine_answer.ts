// The box for an engine's answer. It remembers which input the answer was given for.

import type { Answer, CaseText, WireType } from "../core.js";
import { byId, element, showProblem } from "../dom.js";
import type { JsonObject } from "../notation/json.js";
import { answerText, readAnswer, type TypedAnswer } from "../notation/messages.js";
import { isSameInput } from "../notation/same.js";
import { formsOf } from "../notation/types.js";
import { located } from "../problem.js";

interface Listeners {
  onEdit: () => void;
  onRestore: (args: JsonObject) => void;
}

export class EngineAnswerPanel {
  private readonly box = byId<HTMLTextAreaElement>("answer");
  private readonly binary32 = byId<HTMLInputElement>("binary32");
  private type?: WireType;
  /** "present" stands for whatever input is next seen. A link says only that the input was "another". */
  private answered: JsonObject | "present" | "another" = "present";

  constructor(private readonly listeners: Listeners) {
    this.box.addEventListener("input", () => this.renewed());
    this.binary32.addEventListener("input", listeners.onEdit);
    byId("keep-answer").addEventListener("click", () => this.renewed());
    byId("clear-answer").addEventListener("click", () => this.replace(""));
    byId("restore-input").addEventListener(
      "click",
      () => this.answered instanceof Map && listeners.onRestore(this.answered),
    );
  }

  get isBinary32(): boolean {
    return this.binary32.checked;
  }

  /** Shows the answer in `record`, if it has one. */
  open(record: CaseText, type: WireType, isOld: boolean, isBinary32: boolean): void {
    this.type = type;
    this.binary32.checked = isBinary32;
    this.box.value = answerText(record, type);
    this.answered = isOld ? "another" : "present";
    const forms = [...formsOf(type), '{"error": "text"}'].map((form) => element("code", {}, form));
    byId("answer-forms").replaceChildren(...forms.flatMap((form, index) => (index > 0 ? [" or ", form] : [form])));
    byId("optional-hint").hidden = !forms.some((form) => form.textContent.includes("?"));
  }

  use({ json, text }: Answer): void {
    if (!this.type) return;
    this.replace(json === undefined ? JSON.stringify({ error: text }) : answerText(`{"result":${json}}`, this.type));
  }

  /** Undefined if the text is bad, which the panel then says. */
  read(): TypedAnswer | undefined {
    try {
      const typed = this.type && readAnswer(this.box.value, this.type);
      this.showProblem("");
      return typed;
    } catch (error) {
      this.showProblem(located(error, this.box.value));
      return undefined;
    }
  }

  showProblem(message: string): void {
    showProblem(this.box, byId("answer-problem"), message);
  }

  /** Whether the answer was given for other arguments than these. If so, the page says so. */
  compareWith(args: JsonObject): boolean {
    if (this.answered === "present") this.answered = args;
    const isOld = this.box.value.trim() !== "" && !(this.answered instanceof Map && isSameInput(this.answered, args));
    byId("old-answer").hidden = !isOld;
    byId("restore-input").hidden = !(this.answered instanceof Map);
    return isOld;
  }

  private replace(text: string): void {
    this.box.value = text;
    this.renewed();
  }

  private renewed(): void {
    this.answered = "present";
    this.listeners.onEdit();
  }
}
