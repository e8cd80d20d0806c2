import { Vector3 } from "three";

import type { Point, Scene } from "../core.js";

/**
 * The space in which a scene is drawn. A case may be tiny or far away, and WebGL has only binary32,
 * so each point is first moved to the view's centre and divided by its span, in doubles.
 */
export class Frame {
  readonly centre: Vector3;
  readonly span: number;

  constructor(view: Scene["view"]) {
    this.centre = new Vector3(...view.centre);
    this.span = view.span;
  }

  place(point: Point): Vector3 {
    return new Vector3(...point).sub(this.centre).divideScalar(this.span);
  }
}
