/** The 3D board. It draws what it is given and reports what is pointed at; it knows no rules. */
import { MathUtils } from "three";
import { Director } from "./effects/cues";
import { snapIntoScenery } from "./effects/snap";
import { Marks } from "./overlays/marks";
import { PLATE, place } from "./space";
import { type Level, Theatre } from "./theatre";
import type * as T from "./types";
import type { Insets } from "./view/camera";
import { Keyboard } from "./view/keyboard";
import { Picker } from "./view/picker";
import { Pointer, Stroke } from "./view/pointer";

/** How near the camera comes, in studs, to look at one figure. */
const CLOSE_UP = 70;
/** The tilt, from straight down, at which a wall hides little. */
const OVER_WALLS = 0.42;

export class Stage {
  private theatre: Theatre;
  private marks: Marks;
  private director: Director;
  private picker: Picker;
  private stroke: Stroke;
  private keyboard: Keyboard;
  private figures: readonly T.Figure[] = [];
  private things: readonly T.Thing[] = [];
  private hasColours = false;
  /** What each setter was last given, until something happens that could change how it is drawn. */
  private given = new Map<string, string>();

  constructor(host: HTMLElement, options: T.StageOptions) {
    const theatre = new Theatre(host, options);
    const { camera, cast } = theatre;
    this.theatre = theatre;
    this.marks = new Marks(theatre, cast);
    this.director = new Director(theatre, cast);
    this.picker = new Picker(camera, theatre.scenery, theatre.table, cast);
    this.stroke = new Stroke(options);
    new Pointer(this.canvas, camera, this.picker, this.stroke, options);
    this.keyboard = new Keyboard(this.canvas, theatre, camera, this.picker, this.stroke, {
      ...options,
      frame: () => this.frame(),
      home: () => cast.chosen?.position ?? camera.controls.target,
    });
    theatre.start(this.learnColours());
  }

  get canvas(): HTMLCanvasElement {
    return this.theatre.renderer.domElement;
  }

  /** The top of the model, in plates. */
  get height(): number {
    return Math.max(0, Math.round(this.theatre.scenery.bounds.max.z / PLATE));
  }

  get isTopView(): boolean {
    return this.theatre.camera.isTopView;
  }

  get muted(): boolean {
    return this.theatre.sounds.muted;
  }

  set muted(muted: boolean) {
    this.theatre.sounds.muted = muted;
  }

  dispose = (): void => this.theatre.dispose();
  /** When parts have arrived, animations have ended and the last frame is drawn. */
  settled = (): Promise<void> => this.theatre.clock.settled();

  stats(): { frames: number; calls: number; triangles: number; pieces: number } {
    const { renderer, clock, scenery } = this.theatre;
    const { calls, triangles } = renderer.info.render;
    return { frames: clock.frames, calls, triangles, pieces: scenery.placed.size };
  }

  // What stands on the board

  /** The model's extent in studs. The table reaches past it. */
  setBoard({ x, y, width, depth }: { x: number; y: number; width: number; depth: number }): void {
    const { table, camera } = this.theatre;
    const before = table.top.clone();
    table.layUnder(x, y, width, depth);
    if (table.top.equals(before)) return;
    // A board that grows under the editor's hand leaves the view alone.
    camera.framed = before.isEmpty() || !table.top.containsBox(before);
    this.theatre.reframe();
    this.theatre.reshadow();
  }

  setPieces(pieces: readonly T.Piece[], how: { snap?: boolean } = {}): void {
    this.changePieces(...this.theatre.scenery.difference(pieces), how);
  }

  changePieces(added: readonly T.Piece[], removed: readonly number[], { snap = false } = {}): void {
    const { theatre } = this;
    if (!added.length && !removed.length) return;
    this.given.clear();
    theatre.scenery.take(removed);
    const isNewBoard = !theatre.scenery.placed.size;
    const standing = theatre.scenery.put(added).then((placed) => {
      if (isNewBoard) theatre.reframe();
      theatre.recut();
      return snap ? snapIntoScenery(theatre, placed) : undefined;
    });
    theatre.start(standing);
  }

  setFigures(figures: readonly T.Figure[]): void {
    this.figures = figures;
    if (!this.hasColours || !this.isNew("figures", figures)) return;
    this.theatre.cast.setFigures(figures);
    this.theatre.recut();
  }

  setThings(things: readonly T.Thing[]): void {
    this.things = things;
    if (this.hasColours && this.isNew("things", things)) this.theatre.cast.setThings(things);
  }

  setSelected(id: string | null): void {
    if (id === this.theatre.cast.selected) return;
    this.theatre.cast.selected = id;
    this.keyboard.putAway();
    this.theatre.recut();
  }

  setCurrent(id: string | null): void {
    if (id !== this.theatre.cast.current) this.theatre.clock.redraw();
    this.theatre.cast.current = id;
  }

  // What happens

  /** Play a cue before setting the state that it leads to. */
  async play(cue: T.Cue): Promise<void> {
    if (cue.kind === "burst") this.setHighlight(null);
    this.given.clear();
    await this.theatre.start(this.director.play(cue));
    this.given.clear();
    this.theatre.recut();
  }

  hurry = (): void => this.theatre.clock.hurry();
  sound = (sound: T.Sound): void => this.theatre.sounds.play(sound);

  // Overlays

  setReach(poses: readonly T.Pose[] | null): void {
    this.theatre.areas.setReach(poses ?? []);
  }

  setArea = (name: string, area: T.Area | null): void => this.theatre.areas.set(`area ${name}`, area);

  setSphere = (sphere: { centre: T.Point; radius: number } | null): void => this.marks.setSphere(sphere);

  setRoute(route: T.Route | null): void {
    if (this.isNew("route", route)) this.marks.setRoute(route);
  }

  setTeleports(teleports: readonly T.Teleport[] | null): void {
    if (this.isNew("teleports", teleports)) this.marks.setTeleports(teleports ?? []);
  }

  /** Damaged sections of scenery, each as the ids of its pieces. */
  setSmoking(sections: readonly (readonly number[])[] | null): void {
    if (this.isNew("smoking", sections)) this.marks.setSmoking(sections ?? []);
  }

  setHighlight(target: T.Target | null, colour: T.Colour = "#ffd23f"): void {
    if (this.isNew("highlight", [target, colour])) this.marks.setHighlight(target, colour);
  }

  /** The pieces are on the board, or with a pose counted from it as a thing's are. */
  setGhost(pieces: readonly T.Piece[] | null, valid = true, pose?: T.Pose): void {
    if (this.isNew("ghost", [pieces, valid, pose]))
      this.theatre.start(this.marks.setGhost(pieces, valid, pose));
  }

  setLabels(name: string, labels: readonly { at: T.Point; text: string }[] | null): void {
    if (this.isNew(`labels ${name}`, labels)) this.marks.setLabels(name, labels ?? []);
  }

  // The view

  frame = (): void => this.theatre.frame();
  topView = (on: boolean): void => this.theatre.camera.topView(on);
  orbit = (degrees: number, lower = 0): void =>
    this.theatre.camera.orbit(MathUtils.degToRad(degrees), MathUtils.degToRad(lower));
  zoom = (factor: number): void => this.theatre.camera.zoom(factor);

  focus(target: T.Target, { onlyIfOffScreen = false } = {}): void {
    const { camera, cast } = this.theatre;
    const middle = cast.middleOf(target);
    if (!middle || (onlyIfOffScreen && camera.sees(middle))) return;
    const { distance } = camera.viewpoint;
    camera.glide({ target: middle, distance: onlyIfOffScreen ? distance : Math.min(distance, CLOSE_UP) });
  }

  /** Comes closer and looks down more steeply if scenery hides the target. */
  peerAt(target: T.Target): void {
    const { camera, cast } = this.theatre;
    const middle = cast.middleOf(target);
    if (!middle || camera.viewpoint.tilt <= OVER_WALLS || !this.picker.hides(middle)) return;
    const distance = Math.min(camera.viewpoint.distance, CLOSE_UP);
    camera.glide({ target: middle, distance, tilt: OVER_WALLS });
  }

  /** The pixels at each edge that panels cover. */
  setInsets(insets: Partial<Insets>): void {
    this.theatre.camera.insets = { top: 0, right: 0, bottom: 0, left: 0, ...insets };
    this.theatre.reframe();
  }

  /** A height in plates lifts off every piece from there up; "auto" only what hides the selected figure. */
  setLevel(level: Level): void {
    this.theatre.level = level;
    this.theatre.recut();
  }

  setDragMode(on: boolean): void {
    if (!on) this.stroke.finish("cancel", { by: "keyboard", shift: false });
    this.stroke.enabled = on;
    this.theatre.camera.leaveMainButton(on);
  }

  project = (point: T.Point) => this.theatre.camera.project(place(point));
  floors = (x: number, y: number): number[] => this.picker.floors(x, y);
  pick = (x: number, y: number): T.Hit | null => this.picker.at(x, y);
  pickLevel = (x: number, y: number, h: number): T.Cell | null => this.picker.atLevel(x, y, h);

  locate(target: T.Target): { x: number; y: number; visible: boolean } {
    const middle = this.theatre.cast.middleOf(target);
    return middle ? this.theatre.camera.project(middle) : { x: 0, y: 0, visible: false };
  }

  /** Saying the same again draws no frame. */
  private isNew(name: string, value: unknown): boolean {
    const before = this.given.get(name);
    this.given.set(name, JSON.stringify(value));
    return this.given.get(name) !== before;
  }

  /** Figures and piles name their colours by code, so they wait for the list. */
  private async learnColours(): Promise<void> {
    try {
      await this.theatre.parts.request([]);
    } finally {
      this.hasColours = true;
      this.setThings(this.things);
      this.setFigures(this.figures);
    }
  }
}
