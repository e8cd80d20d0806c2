import { Color, HemisphereLight, Scene as Stage, Vector3, WebGLRenderer } from "three";

import type { Role, Scene } from "../core.js";
import { button, element } from "../dom.js";
import { Axes } from "./axes.js";
import { Drawing, Paint } from "./figures.js";
import { Frame } from "./frame.js";
import { HandleButton, type Move } from "./handles.js";
import { Orbit } from "./orbit.js";
import { type Pin, placePins } from "./pins.js";

export type { Move };

const ROLES: Role[] = ["input", "right", "engine"];

const HELP =
  "Drag or use the arrow keys to orbit, and scroll or press + and − to zoom. Drag a ring to move " +
  "that part, with Shift along one axis. On a ring, the arrow keys move x and y, and Page Up and Down z.";

function toolButton(text: string, label: string, onClick: () => void): HTMLButtonElement {
  return button(text, onClick, { title: label, "aria-label": label });
}

/** A case and its answers in 3D. It draws only when something has changed. */
export class SceneView {
  private readonly root = element("div", { class: "view" });
  private readonly canvas = element("canvas", { class: "view-canvas" });
  private readonly labels = element("div", { class: "view-labels" });
  private readonly handleLayer = element("div", { class: "view-handles" });
  private readonly axes = new Axes();
  private readonly stage = new Stage().add(new HemisphereLight("white", "#444", Math.PI));
  private readonly paints = ROLES.map((role) => new Paint(role));
  private readonly orbit = new Orbit(this.canvas, () => this.drawSoon());
  private readonly renderer?: WebGLRenderer;

  private shown?: { scene: Scene; frame: Frame };
  private drawings: Drawing[] = [];
  private readonly handles: HandleButton[] = [];
  private pinnedLabels: Pin[] = [];
  private pinnedHandles: Pin[] = [];
  private isDrawPending = false;

  constructor(container: HTMLElement, private readonly onMove: (move: Move) => void) {
    const { root, canvas } = this;
    container.append(root);
    try {
      this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    } catch {
      const message = "The picture needs WebGL, which this browser has turned off.";
      root.append(element("p", { class: "view-message" }, message));
      return;
    }
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", `The case in 3D. ${HELP}`);
    this.labels.setAttribute("aria-hidden", "true");
    root.append(canvas, this.labels, this.handleLayer, this.axes.element, this.toolbar());
    new ResizeObserver(() => this.drawSoon()).observe(root);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.drawSoon());
    canvas.addEventListener("webglcontextrestored", () => this.drawSoon());
  }

  /** Without `refit` the camera stays where it is, as it must during a drag. */
  show(scene: Scene, refit: boolean): void {
    if (!this.renderer) return;
    const kept = refit ? undefined : this.shown?.frame;
    const frame = kept ?? new Frame(scene.view);
    this.shown = { scene, frame };
    if (!kept) {
      this.orbit.lookFrom(new Vector3(...scene.view.towardEye));
      for (const handle of this.handles) handle.endGesture();
    }
    for (const drawing of this.drawings) drawing.removeFromParent().dispose();
    this.drawings = this.paints.map((paint) =>
      new Drawing(scene.figures.filter(({ role }) => role === paint.role), frame, paint));
    this.stage.add(...this.drawings);
    this.pinnedLabels = this.showLabels();
    this.pinnedHandles = this.showHandles(scene, frame);
    this.drawSoon();
  }

  private toolbar(): HTMLElement {
    const help = element("details", { class: "view-help" });
    help.append(element("summary", {}, "Help"), element("p", {}, HELP));
    const bar = element("div", { class: "view-toolbar" });
    bar.append(
      toolButton("+", "Zoom in", () => this.orbit.zoom(1)),
      toolButton("−", "Zoom out", () => this.orbit.zoom(-1)),
      toolButton("Fit", "Fit the case in the view", () => this.shown && this.show(this.shown.scene, true)),
      help);
    return bar;
  }

  private showLabels(): Pin[] {
    const pinned = this.drawings.flatMap(({ labels }) => labels).map(
      ({ text, role, at }) => ({ element: element("span", { class: `view-label-${role}` }, text), at }));
    this.labels.replaceChildren(...pinned.map((each) => each.element));
    return pinned;
  }

  /** The buttons are kept from one scene to the next, or a drag would lose its pointer. */
  private showHandles(scene: Scene, frame: Frame): Pin[] {
    const viewpoint = {
      camera: this.orbit.camera,
      pixel: () => this.orbit.pixel() * (this.shown?.frame.span ?? 1),
    };
    for (const extra of this.handles.splice(scene.handles.length)) extra.element.remove();
    return scene.handles.map((each, i) => {
      const handle = (this.handles[i] ??= new HandleButton(i, viewpoint, this.onMove));
      if (!handle.element.isConnected) this.handleLayer.append(handle.element);
      handle.describe(each);
      return { element: handle.element, at: frame.place(each.at) };
    });
  }

  private drawSoon(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame(() => {
      this.isDrawPending = false;
      this.draw();
    });
  }

  private draw(): void {
    const { renderer, orbit, root } = this;
    const { clientWidth: width, clientHeight: height } = root;
    if (!renderer || !this.shown || width === 0 || height === 0) return;
    renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    orbit.resize(width, height);
    const style = getComputedStyle(root);
    for (const paint of this.paints) {
      paint.setColour(new Color(style.getPropertyValue(`--${paint.role}`).trim()));
    }
    for (const drawing of this.drawings) drawing.face(orbit.camera, orbit.pixel());
    renderer.render(this.stage, orbit.camera);
    this.axes.face(orbit.camera);
    for (const pins of [this.pinnedLabels, this.pinnedHandles]) placePins(pins, orbit.camera, width, height);
    root.dataset.figures = String(this.shown.scene.figures.length);
  }
}
