// The handles by which shapes are dragged. Each is a button over the picture, so the keyboard and a
// screen reader reach it too.

import { type Camera, Vector3 } from "three";

import type { Handle, Point } from "../core.js";

export interface Move {
  handle: number;
  /** Since the gesture began. */
  by: Point;
  grid: number;
  isFirst: boolean;
}

/** What a handle needs to know of the view. */
export interface Viewpoint {
  camera: Camera;
  /** The length of one pixel, in the case's own units. */
  pixel(): number;
}

const KEY_DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0, 0], ArrowRight: [1, 0, 0],
  ArrowDown: [0, -1, 0], ArrowUp: [0, 1, 0],
  PageDown: [0, 0, -1], PageUp: [0, 0, 1],
};

/** In pixels: the most that one step of a drag, and one press of a key, moves a handle. */
const DRAG_STEP = 4;
const KEY_STEP = 30;

/** In pixels. Less is a click, which must not change the case. */
const LEAST_DRAG = 3;

/** Steps are powers of ten, so that the numbers in the form stay short. */
const powerOfTenBelow = (length: number): number => Number(`1e${Math.floor(Math.log10(length))}`);

function alongOneAxis(by: Vector3): Vector3 {
  const sizes = by.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return new Vector3().setComponent(axis, by.getComponent(axis));
}

export class HandleButton {
  readonly element = document.createElement("button");

  /** Where a drag began, in pixels. */
  private drag?: { x: number; y: number; isFirst: boolean };

  /** Presses of keys add up for as long as it has the focus, so none is lost to a slow case. */
  private keyed?: Vector3;

  constructor(
    private readonly index: number,
    private readonly view: Viewpoint,
    private readonly onMove: (move: Move) => void,
  ) {
    const { element } = this;
    element.type = "button";
    element.className = "view-handle";
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.drag = { x: event.clientX, y: event.clientY, isFirst: true };
      this.keyed = undefined;
    });
    element.addEventListener("pointermove", (event) => this.follow(event));
    element.addEventListener("lostpointercapture", () => (this.drag = undefined));
    element.addEventListener("keydown", (event) => this.step(event));
    element.addEventListener("blur", () => this.endGesture());
  }

  describe({ name }: Handle): void {
    this.element.dataset.name = name;
    this.element.setAttribute("aria-label", `Move ${name}`);
  }

  endGesture(): void {
    this.keyed = undefined;
  }

  private follow(event: PointerEvent): void {
    const { drag } = this;
    if (!drag) return;
    const onScreen = new Vector3(event.clientX - drag.x, drag.y - event.clientY, 0);
    if (drag.isFirst && onScreen.length() < LEAST_DRAG) return;
    const pixel = this.view.pixel();
    const by = onScreen.applyQuaternion(this.view.camera.quaternion).multiplyScalar(pixel);
    this.onMove({
      handle: this.index,
      by: (event.shiftKey ? alongOneAxis(by) : by).toArray(),
      grid: powerOfTenBelow(DRAG_STEP * pixel),
      isFirst: drag.isFirst,
    });
    drag.isFirst = false;
  }

  private step(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = powerOfTenBelow(KEY_STEP * this.view.pixel());
    const isFirst = !this.keyed;
    this.keyed ??= new Vector3();
    this.keyed.addScaledVector(new Vector3(...direction), event.shiftKey ? step / 10 : step);
    this.onMove({ handle: this.index, by: this.keyed.toArray(), grid: step / 10, isFirst });
  }
}
