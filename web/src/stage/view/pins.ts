/** Words that float over the board. They are page elements, so they stay sharp and stay text. */
import type { Vector3 } from "three";
import type { Tag } from "../types";
import type { Camera } from "./camera";

export interface Pin {
  element: HTMLElement;
  /** Undefined hides it. */
  at(): Vector3 | undefined;
  /** Whether it moves up, out of the way of others that do. */
  yields?: boolean;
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
    const spots = [...this.pins].map((pin) => {
      const point = pin.at();
      const screen = point ? camera.project(point) : { x: 0, y: 0, visible: false };
      return { pin, ...screen, width: pin.element.offsetWidth, height: pin.element.offsetHeight };
    });
    const taken: typeof spots = [];
    for (const spot of spots.sort((one, other) => other.y - one.y)) {
      if (spot.visible && spot.pin.yields) {
        const highest = spot.y - 2 * spot.height;
        for (const other of taken) {
          const beside = Math.abs(other.x - spot.x) * 2 > other.width + spot.width;
          const clear = spot.y <= other.y - other.height || spot.y - spot.height >= other.y;
          if (!beside && !clear) spot.y = Math.max(highest, other.y - other.height - 1);
        }
        taken.push(spot);
      }
      const { style } = spot.pin.element;
      style.visibility = spot.visible ? "visible" : "hidden";
      style.translate = `${Math.round(spot.x - spot.width / 2)}px ${Math.round(spot.y - spot.height)}px`;
    }
  }
}
