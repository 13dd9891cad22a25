/** Everyone and everything on the board that is not scenery. */
import { Box3, Vector3 } from "three";
import { place } from "../space";
import type { Figure, Target, Thing } from "../types";
import type { World } from "../world";
import type { Actor, Role } from "./actor";
import { FigureActor } from "./figure";
import { ThingActor } from "./thing";

export class Cast {
  readonly figures = new Map<string, FigureActor>();
  readonly things = new Map<string, ThingActor>();
  selected: string | null = null;
  current: string | null = null;

  constructor(private world: World) {}

  get all(): Actor[] {
    return [...this.figures.values(), ...this.things.values()];
  }

  get chosen(): Actor | undefined {
    return this.figures.get(this.selected ?? "") ?? this.things.get(this.selected ?? "");
  }

  setFigures(figures: readonly Figure[]): void {
    this.match(this.figures, figures, () => new FigureActor(this.world));
  }

  setThings(things: readonly Thing[]): void {
    this.match(this.things, things, () => new ThingActor(this.world));
  }

  actor(target: Target): Actor | undefined {
    // A device is a figure to the rules and a thing here, so either name finds it.
    const id = "figure" in target ? target.figure : "thing" in target ? target.thing : "";
    const [first, second] = "thing" in target ? [this.things, this.figures] : [this.figures, this.things];
    return first.get(id) ?? second.get(id);
  }

  /** The space that a target takes; empty if it is not on the stage. */
  boundsOf(target: Target): Box3 {
    const bounds = new Box3();
    if ("at" in target) return bounds.setFromCenterAndSize(place(target.at), new Vector3(1, 1, 1));
    if ("pieces" in target) {
      for (const placed of this.world.scenery.find(target.pieces)) bounds.union(placed.bounds);
    }
    return this.actor(target)?.space ?? bounds;
  }

  middleOf(target: Target): Vector3 | undefined {
    const bounds = this.boundsOf(target);
    return bounds.isEmpty() ? undefined : bounds.getCenter(new Vector3());
  }

  /** Before each frame: marks, crews in their seats, and nobody left standing on a floor that is cut away. */
  prepare(): void {
    const crews = new Map<ThingActor, FigureActor[]>();
    for (const actor of this.all) {
      if (!actor.state) continue;
      const { id, pose } = actor.state;
      actor.crewed = false;
      actor.mark(id === this.selected, id === this.current);
      actor.visible = id === this.selected || !this.world.scenery.isLifted([pose[0], pose[1], pose[2]]);
      const vehicle = actor instanceof FigureActor && this.things.get(actor.state.aboard ?? "");
      if (vehicle) crews.set(vehicle, [...(crews.get(vehicle) ?? []), actor]);
    }
    for (const [vehicle, crew] of crews) {
      crew.forEach((rider, index) => {
        rider.position.copy(vehicle.localToWorld(vehicle.seat(index, crew.length)));
        rider.rotation.z = vehicle.rotation.z;
        vehicle.crewed = true;
      });
    }
  }

  private match<State extends Role, Kind extends Actor<State>>(
    actors: Map<string, Kind>,
    states: readonly State[],
    make: () => Kind,
  ): void {
    const kept = new Set(states.map((state) => state.id));
    for (const [id, actor] of actors) {
      if (kept.has(id)) continue;
      actor.leave();
      actors.delete(id);
    }
    for (const state of states) {
      const actor = actors.get(state.id) ?? make();
      actors.set(state.id, actor);
      actor.update(state);
    }
    this.world.clock.redraw();
  }
}
