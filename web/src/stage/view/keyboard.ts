/** Keys move the camera, and a cursor that points as a mouse would. */
import { Mesh, Vector3 } from "three";
import { box, Kit, rod } from "../kit";
import { decal } from "../materials";
import { middleOf, PLATE, UP } from "../space";
import type { Cell, Pointing, StageOptions } from "../types";
import type { World } from "../world";
import type { Camera } from "./camera";
import type { Picker } from "./picker";
import type { Stroke } from "./pointer";

const TURN = Math.PI / 8;
const LONG_STEP = 4;

function cursorMesh(): Mesh {
  const kit = new Kit().add("#ffd23f", rod(0, 1.2, 0.45, 4), 0, 0, 1);
  // A dark frame under a bright one shows on any floor.
  for (const [colour, thickness] of [
    ["#17202e", 0.26],
    ["#ffd23f", 0.14],
  ] as const) {
    for (let side = 0; side < 4; side++) {
      kit.add(
        colour,
        box(1.14 + thickness, thickness, 0.02)
          .translate(0, 0.57, 0.22)
          .rotateZ((side * Math.PI) / 2),
      );
    }
  }
  const mesh = new Mesh(kit.build(), decal({ vertexColors: true, depthTest: false }));
  return Object.assign(mesh, { visible: false, renderOrder: 9 });
}

export class Keyboard {
  private cursor = cursorMesh();
  private cell?: Cell;
  private how: Pointing = { by: "keyboard", shift: false };

  constructor(
    canvas: HTMLElement,
    private world: World,
    private camera: Camera,
    private picker: Picker,
    private stroke: Stroke,
    private options: StageOptions & { frame(): void; home(): Vector3 },
  ) {
    world.scene.add(this.cursor);
    canvas.addEventListener("keydown", this.onKey);
    canvas.addEventListener("pointerdown", this.putAway);
    canvas.addEventListener("blur", this.hide);
  }

  /** The cursor starts afresh from the chosen figure. */
  putAway = (): void => {
    this.cell = undefined;
    this.hide();
  };

  private hide = (): void => {
    if (this.cursor.visible) this.world.clock.redraw();
    this.cursor.visible = false;
  };

  private keys: Record<string, () => void> = {
    arrowup: () => this.step(0, 1),
    arrowdown: () => this.step(0, -1),
    arrowleft: () => this.step(-1, 0),
    arrowright: () => this.step(1, 0),
    pageup: () => this.changeFloor(1),
    pagedown: () => this.changeFloor(-1),
    enter: () => this.press(),
    " ": () => this.press(),
    w: () => this.camera.pan(0, 1),
    s: () => this.camera.pan(0, -1),
    a: () => this.camera.pan(-1, 0),
    d: () => this.camera.pan(1, 0),
    q: () => this.camera.orbit(-TURN),
    e: () => this.camera.orbit(TURN),
    r: () => this.camera.orbit(0, -TURN / 2),
    f: () => this.camera.orbit(0, TURN / 2),
    "+": () => this.camera.zoom(1.3),
    "=": () => this.camera.zoom(1.3),
    "-": () => this.camera.zoom(1 / 1.3),
    t: () => this.camera.topView(!this.camera.isTopView),
    home: () => this.options.frame(),
  };

  private onKey = (event: KeyboardEvent): void => {
    this.how = { by: "keyboard", shift: event.shiftKey };
    if (event.key === "Escape") this.stroke.finish("cancel", this.how);
    const action = this.keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };

  private get place(): Cell {
    const home = this.options.home();
    return this.cell ?? [Math.floor(home.x - 0.01), Math.floor(home.y - 0.01), Math.round(home.z / PLATE)];
  }

  /** "Up" is whichever way of the board looks most like up. */
  private step(right: number, ahead: number): void {
    const quarters = Math.round(this.camera.viewpoint.bearing / (Math.PI / 2));
    const way = new Vector3(right, ahead, 0).applyAxisAngle(UP, (quarters * Math.PI) / 2).round();
    const [east, north, h] = this.place;
    const [x, y] = this.picker.ontoTable(
      way.multiplyScalar(this.how.shift ? LONG_STEP : 1).add(new Vector3(east, north)),
    );
    const [nearest] = this.picker.floors(x, y).sort((one, other) => Math.abs(one - h) - Math.abs(other - h));
    this.pointAt([x, y, this.stroke.current?.from[2] ?? nearest]);
  }

  private changeFloor(way: 1 | -1): void {
    const [x, y, h] = this.place;
    const floors = this.picker.floors(x, y);
    const next = way > 0 ? floors.find((floor) => floor > h) : floors.findLast((floor) => floor < h);
    this.pointAt([x, y, next ?? h]);
  }

  private pointAt(cell: Cell): void {
    this.cell = cell;
    this.cursor.visible = true;
    this.cursor.position.copy(middleOf(cell));
    if (!this.camera.sees(this.cursor.position)) this.camera.glide({ target: this.cursor.position.clone() });
    this.world.clock.redraw();
    if (this.stroke.current) this.stroke.move(cell[0], cell[1], this.how);
    else this.options.onHover?.(this.picker.on(cell), this.how);
  }

  private press(): void {
    const hit = this.picker.on(this.place);
    if (this.stroke.current) this.stroke.finish("end", this.how);
    else if (this.stroke.enabled) this.stroke.start(hit, this.how);
    else this.options.onTap?.(hit, this.how);
  }
}
