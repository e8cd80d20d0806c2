// A scene's figures as three.js objects. All is see-through, so that no shape hides an answer.

import {
  BufferGeometry, CapsuleGeometry, CircleGeometry, type Color, ConeGeometry, DoubleSide, Group,
  type Material, Mesh, MeshBasicMaterial, MeshLambertMaterial, type Object3D, Quaternion, Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

import type { Figure, Role } from "../core.js";
import type { Frame } from "./frame.js";

/** In pixels. The right answer is the wider, so that it still shows under an engine's equal one. */
const SIZES: Record<Role, { line: number; edge: number; dot: number; order: number }> = {
  input: { line: 2, edge: 1, dot: 3, order: 0 },
  right: { line: 4, edge: 2.5, dot: 6.5, order: 1 },
  engine: { line: 2, edge: 1.25, dot: 4, order: 2 },
};

/** In pixels. */
const ARROW_LENGTH = 60;
const HEAD_LENGTH = 12;

/** In spans of the first view. */
const RAY_LENGTH = 20;
const PLANE_HALF_SIDE = 0.22;

const RING_SEGMENTS = 64;
const UP = new Vector3(0, 1, 0);
const FRONT = new Vector3(0, 0, 1);

/** The materials of one role. They last as long as the view, so no shader is compiled twice. */
export class Paint {
  readonly solid = new MeshBasicMaterial({ side: DoubleSide });
  readonly face = new MeshBasicMaterial({ side: DoubleSide, opacity: 0.1 });
  readonly ball = new MeshLambertMaterial({ opacity: 0.3 });
  readonly line: LineMaterial;
  readonly edge: LineMaterial;

  constructor(readonly role: Role) {
    this.line = new LineMaterial({ linewidth: SIZES[role].line });
    this.edge = new LineMaterial({ linewidth: SIZES[role].edge });
    for (const material of this.materials()) {
      Object.assign(material, { transparent: true, depthTest: false, forceSinglePass: true });
    }
  }

  setColour(colour: Color): void {
    for (const material of this.materials()) material.color = colour;
  }

  private materials(): (Material & { color: Color })[] {
    return [this.solid, this.face, this.ball, this.line, this.edge];
  }
}

export interface Label {
  text: string;
  role: Role;
  at: Vector3;
}

/** From the unit Y axis to a direction. */
const turnTo = (direction: Vector3): Quaternion =>
  new Quaternion().setFromUnitVectors(UP, direction.clone().normalize());

/** The two ends of each side of a closed polygon. */
const sidesOf = (corners: Vector3[]): Vector3[] =>
  corners.flatMap((corner, i) => [corner, corners[(i + 1) % corners.length] ?? corner]);

function ring(centre: Vector3, radius: number, normal: Vector3, segments: number): Vector3[] {
  const turn = turnTo(normal);
  return Array.from({ length: segments }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5)) / segments;
    return new Vector3(Math.cos(angle), 0, Math.sin(angle))
      .multiplyScalar(radius).applyQuaternion(turn).add(centre);
  });
}

/** The figures of one role. Faces and lines are gathered, to be drawn in one call each. */
export class Drawing extends Group {
  readonly labels: Label[] = [];

  /** What keeps its size on the screen: its own unit is a pixel. */
  private readonly fixedSize: Object3D[] = [];
  private readonly dots: Object3D[] = [];
  private readonly triangles: Vector3[] = [];
  private readonly lines: Vector3[] = [];
  private readonly edges: Vector3[] = [];

  constructor(figures: Figure[], private readonly frame: Frame, private readonly paint: Paint) {
    super();
    this.renderOrder = SIZES[paint.role].order;
    for (const figure of figures) this.addFigure(figure);
    const faces = new Mesh(new BufferGeometry().setFromPoints(this.triangles), paint.face);
    this.add(faces, ...segments(this.edges, paint.edge), ...segments(this.lines, paint.line));
  }

  /** `pixel` is the length of one pixel in the frame. */
  face(camera: Object3D, pixel: number): void {
    for (const each of this.fixedSize) each.scale.setScalar(pixel);
    for (const dot of this.dots) dot.quaternion.copy(camera.quaternion);
  }

  dispose(): void {
    this.traverse((each) => {
      if (each instanceof Mesh) (each.geometry as BufferGeometry).dispose();
    });
  }

  private addFigure({ kind, points, radius, labels }: Figure): void {
    const placed = points.map((point) => this.frame.place(point));
    const [first = new Vector3(), second = first] = placed;
    const direction = new Vector3(...(points[1] ?? [0, 1, 0]));
    const hasDirection = kind === "arrow" || kind === "ray" || kind === "plane";
    labels.forEach((text, i) => {
      const at = hasDirection ? first : placed[i];
      if (text && at) this.labels.push({ text, role: this.paint.role, at });
    });
    switch (kind) {
      case "name":
        return;
      case "dot":
        return this.addDot(first);
      case "line":
        this.lines.push(first, second);
        return;
      case "vector":
        this.lines.push(first, second);
        return this.addArrow(second, second.clone().sub(first), 0);
      case "face":
        return this.addFace(placed);
      case "ball":
        return this.addBall(first, second, radius / this.frame.span);
      case "arrow":
        return this.addArrow(first, direction, ARROW_LENGTH);
      case "ray":
        this.lines.push(first, first.clone().addScaledVector(direction, RAY_LENGTH));
        return this.addArrow(first, direction, ARROW_LENGTH);
      case "plane":
        this.addFace(ring(first, Math.SQRT2 * PLANE_HALF_SIDE, direction, 4));
        return this.addArrow(first, direction, ARROW_LENGTH / 2);
    }
  }

  private addFixedSize(object: Object3D, at: Vector3): void {
    object.position.copy(at);
    this.fixedSize.push(object);
    this.add(object);
  }

  private addDot(at: Vector3): void {
    const dot = new Mesh(new CircleGeometry(SIZES[this.paint.role].dot, 16), this.paint.solid);
    this.dots.push(dot);
    this.addFixedSize(dot, at);
  }

  /** `length` is in pixels. An arrow of none is only a head, with its point at `from`. */
  private addArrow(from: Vector3, direction: Vector3, length: number): void {
    if (direction.lengthSq() === 0) return;
    const width = HEAD_LENGTH / 4 + SIZES[this.paint.role].line / 2;
    const head = new ConeGeometry(width, HEAD_LENGTH, 12).translate(0, length - HEAD_LENGTH / 2, 0);
    const arrow = new Mesh(head, this.paint.solid);
    const shaft = length > 0 ? [new Vector3(), new Vector3(0, length - HEAD_LENGTH, 0)] : [];
    for (const each of segments(shaft, this.paint.line)) arrow.add(each);
    arrow.quaternion.copy(turnTo(direction));
    this.addFixedSize(arrow, from);
  }

  private addFace(corners: Vector3[]): void {
    this.edges.push(...sidesOf(corners));
    const [hub, ...rim] = corners;
    rim.slice(1).forEach((corner, i) => this.triangles.push(hub ?? corner, rim[i] ?? corner, corner));
  }

  /** A sphere if its ends are one point, and otherwise a capsule. */
  private addBall(a: Vector3, b: Vector3, radius: number): void {
    const axis = b.clone().sub(a);
    const along = axis.lengthSq() > 0 ? axis : UP;
    const ball = new Mesh(new CapsuleGeometry(radius, axis.length(), 12, 48), this.paint.ball);
    ball.position.lerpVectors(a, b, 0.5);
    ball.quaternion.copy(turnTo(along));
    this.add(ball);
    this.edges.push(...sidesOf(ring(a, radius, along, RING_SEGMENTS)));
    // Its outline in two planes through its axis, each half of a ring around the nearer end.
    for (const normal of [FRONT, new Vector3(1, 0, 0)]) {
      const offsets = ring(new Vector3(), radius, normal.clone().applyQuaternion(ball.quaternion), RING_SEGMENTS);
      this.edges.push(...sidesOf(offsets.map((offset) => offset.add(offset.dot(along) > 0 ? b : a))));
    }
    if (along === axis) this.edges.push(...sidesOf(ring(b, radius, along, RING_SEGMENTS)));
  }
}

/** From pairs of ends. Nothing if there are none. */
function segments(ends: Vector3[], material: LineMaterial): Object3D[] {
  if (ends.length === 0) return [];
  const geometry = new LineSegmentsGeometry().setPositions(ends.flatMap((end) => end.toArray()));
  return [new LineSegments2(geometry, material)];
}
