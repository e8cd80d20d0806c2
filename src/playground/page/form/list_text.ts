// A list as text, with an item on each line. This stays quick for a mesh of thousands of triangles.

import type { WireType } from "../core.js";
import { element } from "../dom.js";
import type { Json } from "../notation/json.js";
import { binary32Of } from "../notation/literal.js";
import { formsOf } from "../notation/types.js";
import { lineText } from "../notation/write_value.js";
import type { Editor, Slot } from "./editor.js";
import { Stepper } from "./stepper.js";
import { TypedText } from "./typed_text.js";

function hasReals(type: WireType): boolean {
  return type.kind === "real" || type.kind === "vec" || type.fields.some((field) => hasReals(field.type));
}

export class ListText implements Editor {
  readonly root: HTMLElement;
  private readonly text: TypedText;

  constructor({ field: { type }, path, onEdit }: Slot) {
    const placeholder = `One item on each line: ${formsOf(type.fields[0].type).join(" or ")}`;
    const box = element("textarea", { name: path, "aria-label": path, rows: "8", wrap: "off", placeholder });
    const stepper = new Stepper(`the number at the caret in ${path}`, (direction) =>
      this.text.step(this.text.realAtCaret(), direction),
    );
    const showBits = () => {
      const placed = this.text.realAtCaret();
      stepper.show(placed && binary32Of(placed.real));
    };
    this.text = new TypedText(box, { type, isOptional: false, onRead: showBits, onEdit });
    for (const event of ["keyup", "click", "select", "selectionchange"]) box.addEventListener(event, showBits);

    this.root = element("div", { class: "list-text" }, box, this.text.messages);
    if (hasReals(type)) {
      const hint = element("span", { class: "hint" }, "The number at the caret (Alt+↑, Alt+↓)");
      this.root.append(element("div", { class: "caret-stepper" }, stepper.root, hint));
    }
  }

  read(): Json | undefined {
    return this.text.value;
  }

  write(value: Json): void {
    this.text.write(value, Array.isArray(value) ? value.map(lineText).join("\n") : "");
  }
}
