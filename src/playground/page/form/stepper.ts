// The bits of one real, between two buttons that step it to a neighbouring float.

import { button, element } from "../dom.js";
import { bitsText, doubleText } from "../notation/binary32.js";

export type Direction = 1 | -1;

export class Stepper {
  readonly root: HTMLElement;
  private readonly bits = element("code", { class: "bits" });
  private readonly down: HTMLButtonElement;
  private readonly up: HTMLButtonElement;

  constructor(name: string, onStep: (direction: Direction) => void) {
    // The arrow keys do the same in the field, so these would only lengthen the way from field to field.
    const make = (sign: string, direction: Direction, word: string) => {
      const label = `Step ${name} ${word} to the next float`;
      return button(sign, () => onStep(direction), { "aria-label": label, title: label, tabindex: "-1" });
    };
    this.down = make("−", -1, "down");
    this.up = make("+", 1, "up");
    this.root = element("span", { class: "stepper" }, this.down, this.bits, this.up);
  }

  /** Undefined if there is no number to step. */
  show(value: number | undefined): void {
    this.bits.textContent = value === undefined ? "" : bitsText(value);
    this.bits.title = value === undefined ? "" : `As a double: ${doubleText(value)}`;
    const isStuck = value === undefined || Number.isNaN(value);
    this.down.disabled = isStuck || value === -Infinity;
    this.up.disabled = isStuck || value === Infinity;
  }
}
