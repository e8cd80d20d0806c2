import { OrthographicCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** In spans of the first view: how deep the drawn space is, on each side of its centre. */
const DEPTH = 100;

/** In radians. */
const KEY_TURN = Math.PI / 18;
const KEY_TURNS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1],
};
const KEY_ZOOMS: Record<string, number | undefined> = { "+": 1, "=": 1, "-": -1 };
const ZOOM_STEP = 1.5;

/** Beyond this, the binary32 of WebGL would show its own steps. */
const GREATEST_ZOOM = 1e4;

/** The core's span is the diagonal of a report's figure, whose height is this share of it. */
const HEIGHT_OF_SPAN = 0.62;
const WIDTH_OF_SPAN = 0.82;

/** A parallel projection, as in the reports, that turns about a point by pointer or by keyboard. */
export class Orbit {
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH, DEPTH);
  private readonly controls: OrbitControls;
  private pixelAtFirst = 1;

  constructor(surface: HTMLElement, onChange: () => void) {
    this.controls = new OrbitControls(this.camera, surface);
    Object.assign(this.controls, { minZoom: 1 / DEPTH, maxZoom: GREATEST_ZOOM, zoomToCursor: true });
    this.controls.addEventListener("change", onChange);
    surface.addEventListener("keydown", (event) => this.press(event));
  }

  /** The length of one pixel, in spans. */
  pixel(): number {
    return this.pixelAtFirst / this.camera.zoom;
  }

  resize(width: number, height: number): void {
    this.pixelAtFirst = Math.max(HEIGHT_OF_SPAN / height, WIDTH_OF_SPAN / width);
    const [right, top] = [(width * this.pixelAtFirst) / 2, (height * this.pixelAtFirst) / 2];
    Object.assign(this.camera, { left: -right, right, top, bottom: -top });
    this.camera.updateProjectionMatrix();
  }

  lookFrom(towardEye: Vector3): void {
    this.controls.target.set(0, 0, 0);
    this.camera.position.copy(towardEye);
    this.camera.zoom = 1;
    this.zoom(0);
  }

  /** In by so many steps, or out if they are negative. */
  zoom(steps: number): void {
    const { camera, controls } = this;
    const wanted = camera.zoom * ZOOM_STEP ** steps;
    camera.zoom = Math.min(Math.max(wanted, controls.minZoom), controls.maxZoom);
    camera.updateProjectionMatrix();
    controls.update();
    controls.dispatchEvent({ type: "change" });
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const turn = KEY_TURNS[event.key];
    const steps = KEY_ZOOMS[event.key];
    if (!turn && !steps) return;
    event.preventDefault();
    if (turn) {
      const { position } = this.camera;
      const eye = new Spherical().setFromVector3(position.sub(this.controls.target));
      eye.theta += turn[0] * KEY_TURN;
      eye.phi += turn[1] * KEY_TURN;
      position.setFromSpherical(eye.makeSafe()).add(this.controls.target);
    }
    this.zoom(steps ?? 0);
  }
}
