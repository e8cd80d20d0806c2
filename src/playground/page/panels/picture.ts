// The 3D view, with its legend and notes. three.js loads apart, so the answer does not wait for it.

import type { Scene } from "../core.js";
import { byId, element } from "../dom.js";
import { messageOf } from "../problem.js";
import type { Move, SceneView } from "../view/scene_view.js";

/** How the case came to be as it is. */
export type Change = "opened" | "typed" | "dragged";

/** A case that has grown or shrunk by this factor no longer suits the view. */
const REFIT_FACTOR = 3;

function isFarFrom(view: Scene["view"], fitted = view): boolean {
  const shift = Math.hypot(...view.centre.map((each, axis) => each - fitted.centre[axis]));
  return shift > fitted.span / 2 || view.span > fitted.span * REFIT_FACTOR || view.span < fitted.span / REFIT_FACTOR;
}

export class PicturePanel {
  private readonly view: Promise<SceneView>;
  private fitted?: Scene["view"];

  constructor(onMove: (move: Move) => void) {
    this.view = import("../view/scene_view.js").then(({ SceneView }) => new SceneView(byId("view"), onMove));
    this.view.catch((error: unknown) => this.showNotes([`The picture could not be loaded: ${messageOf(error)}`]));
  }

  show(scene: Scene, change: Change): void {
    const refit = change === "opened" || (change === "typed" && isFarFrom(scene.view, this.fitted));
    if (refit) this.fitted = scene.view;
    for (const key of byId("legend").querySelectorAll<HTMLElement>("[data-role]")) {
      key.hidden = !scene.figures.some(({ role }) => role === key.dataset.role);
    }
    byId("drag-hint").hidden = scene.handles.length === 0;
    this.showNotes(scene.notes);
    this.view
      .then((view) => view.show(scene, refit))
      .catch((error: unknown) => this.showNotes([`The picture could not be drawn: ${messageOf(error)}`]));
  }

  private showNotes(notes: string[]): void {
    byId("scene-notes").replaceChildren(...notes.map((note) => element("p", {}, note)));
  }
}
