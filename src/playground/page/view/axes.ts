import { type Camera, Vector3 } from "three";

const SVG = "http://www.w3.org/2000/svg";

/** In the units of its view box. */
const AXIS_LENGTH = 18;
const LETTER_DISTANCE = 26;

/** The world's three axes, as the camera sees them, for a corner of the picture. */
export class Axes {
  readonly element = document.createElementNS(SVG, "svg");

  private readonly parts = ["x", "y", "z"].map((name) => {
    const [line, letter] = [document.createElementNS(SVG, "line"), document.createElementNS(SVG, "text")];
    letter.textContent = name;
    this.element.append(line, letter);
    return { line, letter };
  });

  constructor() {
    this.element.classList.add("view-axes");
    this.element.setAttribute("viewBox", "-34 -34 68 68");
    this.element.setAttribute("aria-hidden", "true");
  }

  face(camera: Camera): void {
    const toScreen = camera.quaternion.clone().invert();
    this.parts.forEach(({ line, letter }, i) => {
      const { x, y } = new Vector3().setComponent(i, 1).applyQuaternion(toScreen);
      line.setAttribute("x2", String(AXIS_LENGTH * x));
      line.setAttribute("y2", String(-AXIS_LENGTH * y));
      letter.setAttribute("x", String(LETTER_DISTANCE * x));
      letter.setAttribute("y", String(-LETTER_DISTANCE * y));
    });
  }
}
