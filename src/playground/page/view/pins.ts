import { type Camera, Vector2, type Vector3 } from "three";

/** An element of the page that stays over a point of the picture. */
export interface Pin {
  element: HTMLElement;
  at: Vector3;
}

/** In pixels. Of two pins that are nearer, one would hide the other, so it goes that far below. */
const LEAST_APART = 14;

/** Each pin is compared with all before it, so in a longer list they are left to overlap. */
const MOST_SPREAD = 64;

export function placePins(pins: Pin[], camera: Camera, width: number, height: number): void {
  const taken: Vector2[] = [];
  for (const { element, at } of pins) {
    const { x, y } = at.clone().project(camera);
    const place = new Vector2((width * (1 + x)) / 2, (height * (1 - y)) / 2);
    const isHidden = (): boolean => taken.some((other) => other.distanceTo(place) < LEAST_APART / 2);
    // Bounded, since far outside the picture a step may be lost in rounding.
    for (let steps = taken.length; steps > 0 && isHidden(); steps--) place.y += LEAST_APART;
    if (pins.length <= MOST_SPREAD) taken.push(place);
    element.style.left = `${place.x}px`;
    element.style.top = `${place.y}px`;
  }
}
