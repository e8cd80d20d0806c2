// Starts the page, and connects each way of opening a case to the workspace.

import "./style/base.css";
import "./style/layout.css";
import "./style/form.css";
import "./style/panels.css";
import "./view/view.css";

import { AddressBar } from "./address/address_bar.js";
import { findingStart, operationStart, vectorStart } from "./data/starts.js";
import { byId } from "./dom.js";
import { setUpDropping } from "./panels/dropping.js";
import { setUpPasting } from "./panels/paste.js";
import { Picker, type Kind } from "./panels/picker.js";
import { ProfilePanel } from "./panels/profile.js";
import { RecordsPanel } from "./panels/records.js";
import { messageOf } from "./problem.js";
import type { Start } from "./start.js";
import { Refusal, Superseded } from "./worker/client.js";
import { clientWithProgress } from "./worker/progress.js";
import { Workspace } from "./workspace.js";

// First, so that the core loads while the rest of the page does.
const core = clientWithProgress(byId("progress"), "Working");
core.start();

const address = new AddressBar((start) => void openOrSay(start, false));
const profile = new ProfilePanel(() => {
  void workspace.refresh();
  void records.judge();
});
const workspace = new Workspace(core, address, profile);
const records = new RecordsPanel(
  () => profile.choice,
  (start) => void openOrSay(start, true).then(() => byId("case").focus()),
);

async function open(start: Start | Promise<Start>, isNewEntry: boolean): Promise<void> {
  byId("trouble").hidden = true;
  try {
    await workspace.open(start, isNewEntry);
  } catch (error) {
    if (!(error instanceof Superseded)) workspace.resume();
    throw error;
  } finally {
    byId("loading").hidden = true;
  }
}

async function openOrSay(start: Start | Promise<Start>, isNewEntry: boolean): Promise<void> {
  try {
    await open(start, isNewEntry);
  } catch (error) {
    if (error instanceof Superseded) return;
    const reason = error instanceof Refusal ? `Its request cannot be used: ${error.message}` : messageOf(error);
    byId("trouble-reason").textContent = reason;
    byId("trouble-sequel").textContent =
      workspace.operation === undefined
        ? "Reload the page, or choose a case with the buttons above."
        : "The case before is still shown.";
    byId("trouble").hidden = false;
  }
}

/** A finding brings its engine's profile. Other cases keep the one that the user has chosen. */
async function pickedStart(kind: Kind, id: string): Promise<Start> {
  if (kind === "finding") return findingStart(id);
  return { ...(await (kind === "op" ? operationStart(id) : vectorStart(id))), profile: profile.choice };
}

new Picker(
  () => workspace.operation,
  (kind, id) => void openOrSay(pickedStart(kind, id), true),
);
setUpPasting((text) => open({ text, profile: profile.choice }, true));
setUpDropping((files) => {
  const isProfile = files.length === 1 && /\.toml$/i.test(files[0].name);
  void (isProfile ? profile.openFile(files[0]) : records.open(files));
});
byId("dismiss").addEventListener("click", () => (byId("trouble").hidden = true));
address.follow();
