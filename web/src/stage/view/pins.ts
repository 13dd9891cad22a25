/** Words that float over the board. They are page elements, so they stay sharp and stay text. */
import type { Vector3 } from "three";
import type { Tag } from "../types";
import type { Camera } from "./camera";

export interface Pin {
  element: HTMLElement;
  /** Undefined hides it. */
  at(): Vector3 | undefined;
  /** Whether it may be left out of a crowd. */
  isMinor?(): boolean;
}

export function element(className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement("div"), { className, textContent: text });
}

export function fillTag(tag: HTMLElement, { name, bar, note }: Tag): void {
  tag.replaceChildren(element("stage-name", name));
  if (bar !== undefined) {
    const meter = element("stage-bar");
    meter.style.setProperty("--share", String(bar));
    meter.dataset.level = bar < 0.4 ? "low" : bar < 0.7 ? "middling" : "high";
    tag.append(meter);
  }
  if (note) tag.append(element("stage-note", note));
}

/** A minor pin is left out where a stud is narrower than this many pixels. */
const TOO_FAR = 7;

function measure({ element, at, isMinor }: Pin, camera: Camera) {
  const point = at();
  const minor = isMinor?.() ?? false;
  const shown = point && !(minor && camera.pixelsPerStud(point) < TOO_FAR);
  const screen = shown ? camera.project(point) : { x: 0, y: 0, visible: false };
  return { element, minor, ...screen, width: element.offsetWidth, height: element.offsetHeight };
}

type Spot = ReturnType<typeof measure>;

/** Moves a spot up out of the way of others. If that is not enough, a minor one gives way. */
function makeRoom(spot: Spot, taken: Spot[]): void {
  const overlaps = (other: Spot) =>
    Math.abs(other.x - spot.x) * 2 < other.width + spot.width &&
    spot.y > other.y - other.height &&
    spot.y - spot.height < other.y;
  for (let moves = spot.minor ? 1 : 3; moves > 0; moves--) {
    const other = taken.find(overlaps);
    if (other) spot.y = other.y - other.height - 1;
  }
  if (spot.minor && taken.some(overlaps)) spot.visible = false;
}

export class Pins {
  readonly layer = element("stage-pins");
  private pins = new Set<Pin>();

  constructor() {
    // The page says all of this in words elsewhere.
    this.layer.ariaHidden = "true";
  }

  add(pin: Pin): Pin {
    this.pins.add(pin);
    pin.element.classList.add("stage-pin");
    this.layer.append(pin.element);
    return pin;
  }

  remove(pin: Pin | undefined): void {
    if (!pin) return;
    this.pins.delete(pin);
    pin.element.remove();
  }

  update(camera: Camera): void {
    // All sizes are read before any place is written, so that the page is laid out once.
    const spots = [...this.pins].map((pin) => measure(pin, camera));
    const taken: Spot[] = [];
    for (const spot of spots.sort(
      (one, other) => Number(one.minor) - Number(other.minor) || other.y - one.y,
    )) {
      if (spot.visible) makeRoom(spot, taken);
      if (spot.visible) taken.push(spot);
      const { style } = spot.element;
      style.visibility = spot.visible ? "visible" : "hidden";
      style.translate = `${Math.round(spot.x - spot.width / 2)}px ${Math.round(spot.y - spot.height)}px`;
    }
  }
}
