// What the page says about the case itself: where it came from, and what an edit has changed.

import { byId, element, type Child } from "../dom.js";
import type { CaseForm, FormState } from "../form/case_form.js";
import type { Caption } from "../start.js";
import { clauseLink, siteLink } from "./site_link.js";

export function showHeading(operation: string, caption: Caption | undefined): void {
  document.title = `${operation} – Plumbline playground`;
  byId("operation").textContent = operation;
  byId("caption-title").textContent = caption ? `${caption.title}.` : "";
  const link = caption?.link ? [" ", siteLink(caption.link.page, caption.link.text)] : [];
  byId("caption-text").replaceChildren(caption?.text ?? "", ...link);
}

export function markCaption(isEdited: boolean): void {
  byId("caption").classList.toggle("edited", isEdited);
}

function strictNote(form: CaseForm, state: FormState): Child[] {
  if (!form.wasStrict) return [];
  const clause = clauseLink("JUDGE-8");
  return state.isEdited
    ? [
        "This case was strict (",
        clause,
        ") until you edited it. A wrong decision at the boundary can now pass as rounding, where before it was a fault.",
      ]
    : [
        "This case is strict (",
        clause,
        "): the usual algorithms decide it without rounding, so a wrong decision gets no slack.",
      ];
}

function matrixNotes({ keptMatrices, droppedMatrices }: FormState): HTMLElement[] {
  const note = (before: string, after: string) => element("p", {}, before, clauseLink("WIRE-18"), after);
  return [
    ...keptMatrices.map((name) =>
      note(`The frustum “${name}” comes with its matrix (`, "). Editing its planes drops the matrix."),
    ),
    ...droppedMatrices.map((name) =>
      note(
        `The planes of “${name}” were edited, so its matrix (`,
        ") is dropped. An engine that needs one will decline this request.",
      ),
    ),
  ];
}

/** `state` is undefined while a field has bad text. */
export function showEdits(form: CaseForm, state: FormState | undefined): void {
  byId("reset").setAttribute("aria-disabled", String(state?.isEdited === false));
  if (!state) return;
  byId("strict-note").replaceChildren(...strictNote(form, state));
  byId("matrix-notes").replaceChildren(...matrixNotes(state));
}
