/** The eye: it orbits a point on the board. */
import {
  type Box3,
  MathUtils,
  MOUSE,
  PerspectiveCamera,
  Ray,
  Spherical,
  TOUCH,
  Vector2,
  Vector3,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Clock, ease } from "../clock";
import { turnTowards, UP } from "../space";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** `bearing` is 0 for looking north, and `tilt` 0 for looking straight down. */
interface Viewpoint {
  target: Vector3;
  distance: number;
  bearing: number;
  tilt: number;
}

const USUAL = { bearing: 0.3, tilt: 0.92 };
const OVERHEAD = 0.001;
const PIVOT_HEIGHT = 3;
const LOWEST = 1.48;

export function cornersOf({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
}

function offset({ bearing, tilt }: Pick<Viewpoint, "bearing" | "tilt">): Vector3 {
  return new Vector3()
    .setFromSpherical(new Spherical(1, tilt, bearing))
    .applyAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
}

/** The nearest place from which all the points are seen, given the tangents of the view's half angles. */
export function placeToSee(points: Vector3[], back: Vector3, across: number, upright: number): Vector3 {
  const right = UP.clone().cross(back).normalize();
  const up = back.clone().cross(right);
  const eye = new Vector3();
  const distances = [right, up].map((side) => {
    const spread = side === right ? across : upright;
    const [one, other] = [1, -1].map((sign) =>
      points.reduce(
        (most, point) => Math.max(most, point.dot(back) + (sign * point.dot(side)) / spread),
        -Infinity,
      ),
    );
    eye.addScaledVector(side, ((one - other) / 2) * spread);
    return (one + other) / 2;
  });
  return eye.addScaledVector(back, Math.max(...distances));
}

export class Camera {
  readonly lens = new PerspectiveCamera(32);
  readonly controls: OrbitControls;
  readonly size = new Vector2(1, 1);
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** True until the view is moved, so that a change of size frames the board again. */
  framed = true;
  private glides = 0;
  private goal?: Viewpoint;

  constructor(
    canvas: HTMLElement,
    private clock: Clock,
  ) {
    this.lens.up.copy(UP);
    this.lens.position.copy(offset(USUAL)).multiplyScalar(60);
    this.controls = new OrbitControls(this.lens, canvas);
    Object.assign(this.controls, { screenSpacePanning: false, zoomToCursor: true, zoomSpeed: 1.6 });
    Object.assign(this.controls, { minDistance: 10, minPolarAngle: OVERHEAD, maxPolarAngle: LOWEST });
    this.controls.addEventListener("start", () => {
      this.glides++;
      this.goal = undefined;
      this.framed = false;
    });
    this.leaveMainButton(false);
  }

  /** Where the camera is, or is on its way to. */
  get viewpoint(): Viewpoint {
    return this.goal ?? this.current;
  }

  /** The pixels across a stud that is one stud away. */
  get focalLength(): number {
    return (this.lens.projectionMatrix.elements[5] * this.size.y) / 2;
  }

  get isTopView(): boolean {
    return this.viewpoint.tilt < 0.05;
  }

  private get current(): Viewpoint {
    const { controls } = this;
    const angles = { bearing: controls.getAzimuthalAngle(), tilt: controls.getPolarAngle() };
    return { target: controls.target.clone(), distance: controls.getDistance(), ...angles };
  }

  /** While the editor drags with the main button or one finger, the right button orbits. */
  leaveMainButton(left: boolean): void {
    this.controls.mouseButtons = left
      ? { LEFT: null, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE }
      : { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.PAN };
    this.controls.touches = { ONE: left ? null : TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };
  }

  /** Sets the lens for a frame: centred between the panels, with its depth spent where the board is. */
  prepare(): void {
    const { lens, size, insets } = this;
    const distance = this.controls.getDistance();
    lens.near = distance / 12;
    lens.far = distance + 2 * Math.min(this.controls.maxDistance, 4000);
    const shift = [(insets.right - insets.left) / 2, (insets.bottom - insets.top) / 2] as const;
    lens.setViewOffset(size.x, size.y, ...shift, size.x, size.y);
    lens.updateMatrixWorld();
  }

  /** Keeps the board from being lost off screen. */
  confine(bounds: Box3): void {
    const radius = bounds.getSize(new Vector3()).length() / 2;
    bounds.getCenter(this.controls.cursor);
    this.controls.maxTargetRadius = radius * 1.5;
    this.controls.maxDistance = radius * 12;
  }

  frame(
    points: Vector3[],
    seconds?: number,
    angles = this.isTopView ? { bearing: 0, tilt: OVERHEAD } : USUAL,
  ): void {
    const { size, insets } = this;
    const perPixel = Math.tan(MathUtils.degToRad(this.lens.fov / 2)) / size.y;
    const across = Math.max(size.x - insets.left - insets.right, size.x / 3) * perPixel;
    const upright = Math.max(size.y - insets.top - insets.bottom, size.y / 3) * perPixel;
    const back = offset(angles);
    const eye = placeToSee(points, back, across * 0.97, upright * 0.97);
    const distance = (eye.z - PIVOT_HEIGHT) / back.z;
    this.glide(
      { target: eye.addScaledVector(back, -distance), distance: Math.max(distance, 30), ...angles },
      seconds,
    );
    this.framed = true;
  }

  topView(on: boolean): void {
    this.glide(on ? { bearing: 0, tilt: OVERHEAD } : USUAL);
  }

  orbit(bearing: number, tilt = 0): void {
    const from = this.viewpoint;
    this.glide(
      { bearing: from.bearing + bearing, tilt: MathUtils.clamp(from.tilt + tilt, OVERHEAD, LOWEST) },
      0.2,
    );
  }

  zoom(factor: number): void {
    const { minDistance, maxDistance } = this.controls;
    this.glide(
      { distance: MathUtils.clamp(this.viewpoint.distance / factor, minDistance, maxDistance) },
      0.2,
    );
  }

  pan(right: number, ahead: number): void {
    const { target, distance, bearing } = this.viewpoint;
    const step = new Vector3(right, ahead, 0).applyAxisAngle(UP, bearing).multiplyScalar(distance / 16);
    this.glide({ target: step.add(target) }, 0.15);
  }

  glide(change: Partial<Viewpoint>, seconds = 0.45): void {
    const from = this.current;
    const to = { ...this.viewpoint, ...change };
    const glide = ++this.glides;
    this.goal = to;
    this.framed = false;
    const step = (share: number) => {
      if (glide !== this.glides) return;
      const eased = ease(share);
      const bearing = turnTowards(from.bearing, to.bearing, eased);
      const back = offset({ bearing, tilt: MathUtils.lerp(from.tilt, to.tilt, eased) });
      const target = this.controls.target.lerpVectors(from.target, to.target, eased);
      this.lens.position
        .copy(target)
        .addScaledVector(back, MathUtils.lerp(from.distance, to.distance, eased));
      if (share === 1) this.goal = undefined;
      this.controls.update();
    };
    if (seconds) this.clock.animate(seconds, step);
    else step(1);
  }

  project(point: Vector3): { x: number; y: number; visible: boolean } {
    const { x, y, z } = point.clone().project(this.lens);
    const visible = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
    return { x: ((x + 1) / 2) * this.size.x, y: ((1 - y) / 2) * this.size.y, visible };
  }

  pixelsPerStud(at: Vector3): number {
    return this.focalLength / at.distanceTo(this.lens.position);
  }

  /** Whether a point is well inside the part of the screen that no panel covers. */
  sees(point: Vector3): boolean {
    const { x, y, visible } = this.project(point);
    const { top, right, bottom, left } = this.insets;
    const [width, height] = [this.size.x - left - right, this.size.y - top - bottom];
    // Close up, a figure needs room around it to walk in.
    const margin = this.framed ? 40 : Math.max(40, Math.min(width, height) / 5);
    return visible && Math.min(x - left, y - top, left + width - x, top + height - y) > margin;
  }

  rayThrough(x: number, y: number): Ray {
    this.prepare();
    const { position } = this.lens;
    const ahead = new Vector3((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y, 0.5).unproject(this.lens);
    return new Ray(position.clone(), ahead.sub(position).normalize());
  }
}
