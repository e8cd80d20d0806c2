// The dialog for pasting a request or a record. It stays open, with its text, until the case opens.

import type { CaseText } from "../core.js";
import { byId, showProblem } from "../dom.js";
import { readCase } from "../notation/messages.js";
import { located } from "../problem.js";
import { GRACE_MS, Superseded } from "../worker/client.js";

/** `open` rejects if the case cannot be opened. */
export function setUpPasting(open: (text: CaseText) => Promise<void>): void {
  const dialog = byId<HTMLDialogElement>("paste");
  const box = byId<HTMLTextAreaElement>("paste-text");
  const say = (message: string) => showProblem(box, byId("paste-problem"), message);

  async function submit(): Promise<void> {
    // The dialog would cover the progress of a slow case, and the button that cancels it.
    const timer = setTimeout(() => dialog.close(), GRACE_MS);
    try {
      await open(readCase(box.value));
      dialog.close();
    } catch (error) {
      if (error instanceof Superseded) return;
      if (!dialog.open) dialog.showModal();
      say(located(error, box.value));
      box.focus();
    } finally {
      clearTimeout(timer);
    }
  }

  byId("choose-paste").addEventListener("click", () => {
    dialog.showModal();
    box.select();
  });
  byId("paste-open").addEventListener("click", () => void submit());
  box.addEventListener("input", () => say(""));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void submit();
  });
}
