/** The board's pieces. */
import { Box3, Group, type PerspectiveCamera, Ray, Vector3 } from "three";
import { DOWN, middleOf } from "../space";
import type { Cell, Piece } from "../types";
import { Batches } from "./batches";
import { COARSE_UNDER } from "./coarse";
import { Grid, type Placed } from "./grid";
import type { Parts } from "./parts";
import { Studs } from "./studs";

/** An id tells the placement, so only these can differ. */
const isAlike = (one: Piece, other?: Piece) => one.colour === other?.colour && !one.open === !other.open;

export class Scenery extends Group {
  readonly grid = new Grid();
  readonly batches = new Batches();
  readonly studs = new Studs(this.grid);
  /** Grows with the pieces, and starts afresh with a new board. */
  readonly bounds = new Box3();
  readonly placed = new Map<number, Placed>();
  /** Pieces that are cut away. */
  lifted: ReadonlySet<Placed> = new Set();
  /** What should stand, including pieces whose parts are still on their way. */
  private wanted = new Map<number, Piece>();
  private far = false;

  constructor(
    private parts: Parts,
    private onChange: () => void,
  ) {
    super();
    this.batches.castShadow = true;
    this.add(this.batches, this.studs);
  }

  /** What must be added and removed to leave just these pieces. */
  difference(pieces: readonly Piece[]): [Piece[], number[]] {
    const kept = new Set(pieces.map((piece) => piece.id));
    const added = pieces.filter((piece) => !isAlike(piece, this.wanted.get(piece.id)));
    return [added, [...this.wanted.keys()].filter((id) => !kept.has(id))];
  }

  /** Gives the new pieces, once they stand. */
  async put(pieces: readonly Piece[]): Promise<Placed[]> {
    for (const piece of pieces) this.wanted.set(piece.id, piece);
    try {
      if (!pieces.every(this.parts.has)) await this.parts.load(pieces);
    } catch (error) {
      this.take(pieces.map((piece) => piece.id));
      throw error;
    }
    const stillWanted = pieces.filter((piece) => this.wanted.get(piece.id) === piece);
    return this.parts.fit(stillWanted).map((fitted) => {
      this.unplace(fitted.piece.id);
      const placed = {
        ...fitted,
        bounds: fitted.part.bounds.clone().applyMatrix4(fitted.matrix),
        shown: false,
      };
      this.placed.set(fitted.piece.id, placed);
      this.grid.add(placed);
      this.bounds.union(placed.bounds);
      this.setShown(placed, true);
      return placed;
    });
  }

  take(ids: readonly number[]): void {
    for (const id of ids) {
      this.wanted.delete(id);
      this.unplace(id);
    }
    if (!this.placed.size) this.bounds.makeEmpty();
  }

  /** Chooses how much detail the next frame has, and says whether that changes the pieces' shapes. */
  prepare(camera: PerspectiveCamera, focalLength: number): boolean {
    const wasFar = this.far;
    this.far = focalLength < COARSE_UNDER * this.bounds.distanceToPoint(camera.position);
    this.batches.setFar(this.far);
    this.studs.update(camera, focalLength);
    return this.far !== wasFar;
  }

  find(ids: readonly number[]): Placed[] {
    return ids.flatMap((id) => this.placed.get(id) ?? []);
  }

  setShown(placed: Placed, wish: boolean): void {
    const shown = wish && !this.lifted.has(placed) && this.placed.get(placed.piece.id) === placed;
    if (shown === placed.shown) return;
    placed.shown = shown;
    if (shown) this.batches.show(placed);
    else this.batches.hide(placed);
    this.studs.forget(this.grid.under(placed.bounds));
    this.onChange();
  }

  /** Cuts away just these pieces, and says whether that changed anything. */
  lift(pieces: ReadonlySet<Placed>): boolean {
    const before = this.lifted;
    this.lifted = pieces;
    const changed = [...before, ...pieces].filter((placed) => before.has(placed) !== pieces.has(placed));
    for (const placed of changed) this.setShown(placed, true);
    return changed.length > 0;
  }

  /** The pieces that a surface is the top of. */
  under([x, y, h]: Cell): Placed[] {
    return this.grid.touching(
      new Box3().setFromCenterAndSize(middleOf([x, y, h - 0.5]), new Vector3(0.6, 0.6, 0.3)),
    );
  }

  /** Whether a surface has gone with the pieces that are cut away. */
  isLifted(surface: Cell): boolean {
    if (!this.lifted.size) return false;
    const supports = this.under(surface);
    return supports.length > 0 && supports.every((placed) => this.lifted.has(placed));
  }

  /** The height in studs of what would catch something dropped from here. */
  floorUnder(point: Vector3): number {
    return this.grid.cast(new Ray(point, DOWN))?.point.z ?? 0;
  }

  private unplace(id: number): void {
    const placed = this.placed.get(id);
    if (!placed) return;
    this.setShown(placed, false);
    this.grid.remove(placed);
    this.placed.delete(id);
  }
}
