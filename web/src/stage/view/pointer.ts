/** Turns the mouse and fingers into hovers, taps and drags. The camera listens for itself. */
import { Plane, Vector3 } from "three";
import { PLATE, UP } from "../space";
import type { Cell, Drag, Hit, Pointing, StageOptions } from "../types";
import type { Camera } from "./camera";
import type { Picker } from "./picker";

/** How many pixels a press may wander and still be a tap. */
const SLACK = { mouse: 5, touch: 12, keyboard: 0 };

const pointing = (event: PointerEvent): Pointing => ({
  by: event.pointerType === "mouse" ? "mouse" : "touch",
  shift: event.shiftKey,
});

/** A drag in the editor, by any means. */
export class Stroke {
  enabled = false;
  current?: Drag;

  constructor(private options: StageOptions) {}

  start(hit: Hit | null, how: Pointing): void {
    if (!hit) return;
    // Against a wall it starts in the free cell beside the face.
    const { cell, normal } = hit;
    const from: Cell =
      normal[2] > 0 ? hit.surface : [cell[0] + normal[0], cell[1] + normal[1], cell[2] + normal[2]];
    this.report({ phase: "start", from, to: from, hit }, how);
  }

  move(x: number, y: number, how: Pointing, over?: Hit | null): void {
    const { current } = this;
    if (!current || (current.to[0] === x && current.to[1] === y)) return;
    this.report({ ...current, phase: "move", to: [x, y, current.from[2]], over }, how);
  }

  finish(phase: "end" | "cancel", how: Pointing): void {
    if (this.current) this.report({ ...this.current, phase }, how);
  }

  private report(drag: Drag, how: Pointing): void {
    this.current = drag.phase === "start" || drag.phase === "move" ? drag : undefined;
    this.options.onDrag?.(drag, how);
  }
}

export class Pointer {
  private down = new Set<number>();
  /** Where a press began, for as long as it may still be a tap. */
  private press?: { x: number; y: number };
  private hovered = "";

  constructor(
    canvas: HTMLElement,
    private camera: Camera,
    private picker: Picker,
    private stroke: Stroke,
    private options: StageOptions,
  ) {
    canvas.addEventListener("pointerdown", this.onDown);
    canvas.addEventListener("pointermove", this.onMove);
    canvas.addEventListener("pointerup", this.onUp);
    canvas.addEventListener("pointercancel", this.onUp);
    canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && this.hover(null, event),
    );
  }

  private onDown = (event: PointerEvent): void => {
    if (event.isPrimary) this.down.clear();
    this.down.add(event.pointerId);
    const alone = this.down.size === 1 && event.button === 0;
    this.press = alone ? { x: event.offsetX, y: event.offsetY } : undefined;
    if (!alone) this.stroke.finish("cancel", pointing(event));
    else if (this.stroke.enabled)
      this.stroke.start(this.picker.at(event.offsetX, event.offsetY), pointing(event));
  };

  private onMove = (event: PointerEvent): void => {
    const { offsetX: x, offsetY: y } = event;
    const how = pointing(event);
    if (this.press && Math.hypot(x - this.press.x, y - this.press.y) > SLACK[how.by]) this.press = undefined;
    if (!this.down.size) {
      this.hover(this.picker.at(x, y), event);
    } else if (this.stroke.current && !this.press) {
      const floor = new Plane(UP, -this.stroke.current.from[2] * PLATE);
      const point = this.camera.rayThrough(x, y).intersectPlane(floor, new Vector3());
      const spot = point && this.picker.ontoTable(point);
      if (spot) this.stroke.move(spot[0], spot[1], how, this.picker.at(x, y));
    }
  };

  private onUp = (event: PointerEvent): void => {
    const lifted = event.type === "pointerup";
    this.down.delete(event.pointerId);
    if (this.stroke.enabled) this.stroke.finish(lifted ? "end" : "cancel", pointing(event));
    else if (this.press && lifted)
      this.options.onTap?.(this.picker.at(this.press.x, this.press.y), pointing(event));
    this.press = undefined;
    this.hovered = "";
  };

  /** Reports only when the pointer comes to something else. */
  private hover(hit: Hit | null, event: PointerEvent): void {
    const hovered = JSON.stringify(hit && (hit.figure ?? hit.thing ?? [hit.piece, hit.cell, hit.normal]));
    if (hovered === this.hovered) return;
    this.hovered = hovered;
    this.options.onHover?.(hit, pointing(event));
  }
}
