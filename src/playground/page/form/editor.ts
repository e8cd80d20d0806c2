import type { Json } from "../notation/json.js";
import type { Field } from "../notation/types.js";

/** The controls for one value. */
export interface Editor {
  readonly root: HTMLElement;
  /** Null if an optional value is left out. Undefined if the text is bad, which the editor then says. */
  read(): Json | undefined;
  write(value: Json): void;
}

/** What an editor is for. */
export interface Slot {
  field: Field;
  /** Its visible label, such as "center". */
  label: string;
  /** Its whole name, such as "shapes[2].center". */
  path: string;
  onEdit: () => void;
}
