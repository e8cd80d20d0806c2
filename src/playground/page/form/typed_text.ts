// A text box that holds a value of a wire type: it reads it, says what is wrong, and steps its reals.

import type { WireType } from "../core.js";
import { element, newId, showProblem } from "../dom.js";
import { neighbour } from "../notation/binary32.js";
import { Digits, type Json } from "../notation/json.js";
import { binary32Of, writtenLike } from "../notation/literal.js";
import { readValue, type PlacedReal, type Reading } from "../notation/read_value.js";
import { isSameInput } from "../notation/same.js";
import { located, quoted } from "../problem.js";
import type { Direction } from "./stepper.js";

interface Options {
  type: WireType;
  /** Whether an empty box means that the value is left out. */
  isOptional: boolean;
  /** Called whenever the text has been read anew. */
  onRead: () => void;
  onEdit: () => void;
}

export class TypedText {
  /** To be placed beside the box. */
  readonly messages: HTMLElement;
  private readonly problem = element("p", { class: "problem", "aria-live": "polite" });
  private readonly remark = element("p", { class: "hint" });
  private reading?: Reading;

  constructor(
    private readonly box: HTMLInputElement | HTMLTextAreaElement,
    private readonly options: Options,
  ) {
    this.messages = element("div", { id: newId(), class: "messages" }, this.problem, this.remark);
    box.setAttribute("aria-describedby", this.messages.id);
    for (const help of ["autocomplete", "autocapitalize", "autocorrect"]) box.setAttribute(help, "off");
    box.spellcheck = false;
    box.addEventListener("input", () => this.edited());
    (box as HTMLElement).addEventListener("keydown", (event) => this.onKey(event));
  }

  get value(): Json | undefined {
    return this.reading?.value;
  }

  get reals(): PlacedReal[] {
    return this.reading?.reals ?? [];
  }

  /** Text that already has this value stays as it was typed. */
  write(value: Json, text: string): void {
    if (isSameInput(value, this.value)) return;
    // A new value would put the caret at the end, and so change which number a step is for.
    const caret = this.box.selectionStart;
    this.box.value = text;
    this.box.setSelectionRange(caret, caret);
    this.read();
  }

  /** The real that the caret is in, or else the last before it, or else the first. */
  realAtCaret(): PlacedReal | undefined {
    const caret = this.box.selectionStart ?? 0;
    let best: PlacedReal | undefined;
    for (const each of this.reals) {
      if (each.start <= caret && (!best || each.start > best.start)) best = each;
    }
    return best ?? this.reals[0];
  }

  step(placed: PlacedReal | undefined, direction: Direction): void {
    if (!placed) return;
    const next = neighbour(binary32Of(placed.real), direction);
    const text = writtenLike(this.box.value.slice(placed.start, placed.end), next);
    this.box.setRangeText(text, placed.start, placed.end, "end");
    this.edited();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    // In a box of several lines, the plain arrows move the caret.
    const needsAlt = this.box instanceof HTMLTextAreaElement;
    if ((needsAlt && !event.altKey) || event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.step(this.realAtCaret(), event.key === "ArrowUp" ? 1 : -1);
  }

  private edited(): void {
    this.read();
    this.options.onEdit();
  }

  private read(): void {
    const text = this.box.value;
    let problem = "";
    try {
      const isLeftOut = this.options.isOptional && text.trim() === "";
      this.reading = isLeftOut ? { value: null, reals: [] } : readValue(text, this.options.type);
    } catch (error) {
      this.reading = undefined;
      problem = located(error, text);
    }
    showProblem(this.box, this.problem, problem);
    this.remark.textContent = this.rangeRemark();
    this.options.onRead();
  }

  /** Rounding is expected, but a number that becomes zero or infinite is probably a surprise. */
  private rangeRemark(): string {
    for (const { real, start, end } of this.reals) {
      if (!(real instanceof Digits)) continue;
      const value = binary32Of(real);
      const isLost = !Number.isFinite(value) || (value === 0 && /^[^e]*[1-9]/.test(real.text));
      if (!isLost) continue;
      const typed = quoted(this.box.value.slice(start, end));
      return value === 0
        ? `${typed} is too small for a float, and is read as zero.`
        : `${typed} is too large for a float, and is read as infinity.`;
    }
    return "";
  }
}
