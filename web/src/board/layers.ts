/** The view, drawn. Each layer runs again when what it read changes. */

import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Cell, FigureView, PackedPieces, Pose } from "../api/types";
import { troubles } from "../figures/Health";
import { sideColour } from "../figures/sides";
import { plugged } from "../shell/plugs";
import type { Figure, Stage, Tag, Target, Thing } from "../stage";
import {
  actor,
  actorId,
  aim,
  ask,
  currentId,
  figureById,
  figures,
  narrow,
  pieces,
  revision,
  tool,
  unpack,
  view,
} from "../state";
import { muted, overlaysHeight } from "../state/screen";
import { pickedUpAt } from "../state/selection";
import { performing } from "../state/updates";
import { snapping } from "./cues";
import { stageTarget } from "./places";
import { pointedAt, shownPlan } from "./pointing";

/** The table reaches this many studs past the model (G2). */
const MARGIN = 6;
/** In plates. Anything higher, such as a crane's arm, is left to overhang. */
const HIGHEST_MIST = 36;

type Placed = FigureView & { pose: Pose };

const placed = computed(() =>
  figures.value.filter((one): one is Placed => !!one.pose && one.out !== "fallen"),
);
const bounds = computed(() => view.value.scene.bounds);
const hazards = computed(() => view.value.hazards);
const fog = computed(() => view.value.fog);
const hasActor = computed(() => actorId.value !== null);
/** Their pieces' ids as one text, so that the board is gone over only when a door moves. */
const openDoors = computed(() =>
  Object.values(view.value.fixtures)
    .flatMap(({ kind, open, pieces }) => (kind === "door" && open ? pieces : []))
    .join(),
);
const links = computed(() => view.value.links);

/** The scenery of the offer under the pointer. */
export const offeredPieces = signal<readonly number[]>([]);

function tagOf(figure: FigureView): Tag {
  const { standing } = figure;
  const bar = standing ? standing.body_left / standing.sheet.body_points : 1;
  return {
    name: figure.name,
    bar: bar < 1 && !figure.out ? bar : undefined,
    note: troubles(figure).join(", "),
  };
}

function postureOf(figure: FigureView): Figure["posture"] {
  if (figure.out) return "apart";
  if (figure.aboard) return "seated";
  return figure.conditions.includes("Incapacitated") ? "lying" : "standing";
}

function asFigure(figure: Placed): Figure {
  const { id, look, pose, smoking, hidden, aboard, side } = figure;
  const ring = sideColour(side);
  return {
    id,
    look,
    pose,
    smoking,
    ring,
    tag: tagOf(figure),
    ghostly: hidden,
    posture: postureOf(figure),
    aboard: aboard ?? undefined,
  };
}

function asThing(figure: Placed): Thing {
  const { id, pose, smoking, hidden, device, out } = figure;
  const model = unpack(device?.model as PackedPieces);
  return { id, pose, smoking, pieces: model, tag: tagOf(figure), ghostly: hidden, wrecked: out !== null };
}

function table(stage: Stage): void {
  if (!bounds.value) return;
  const [west, south, east, north] = bounds.value;
  stage.setBoard({
    x: west + MARGIN,
    y: south + MARGIN,
    width: east - west - 2 * MARGIN,
    depth: north - south - 2 * MARGIN,
  });
}

function scenery(stage: Stage): void {
  const open = new Set(openDoors.value.split(",").filter(Boolean).map(Number));
  const drawn = [...pieces.value.values()].map((piece) =>
    open.has(piece.id) ? { ...piece, open: true } : piece,
  );
  stage.setPieces(drawn, { snap: snapping.peek() });
}

function cast(stage: Stage): void {
  const whole = placed.value.filter((figure) => figure.out !== "smashed");
  const devices = whole.filter((figure) => figure.device).map(asThing);
  stage.setThings([...devices, ...plugged("things").flatMap((things) => things())]);
  stage.setFigures(whole.filter((figure) => !figure.device).map(asFigure));
}

function painted(stage: Stage): () => void {
  const all = Object.values(hazards.value);
  for (const { id, kind, cells } of all) stage.setArea(`hazard ${id}`, { cells, pattern: kind });
  return () => {
    for (const { id } of all) stage.setArea(`hazard ${id}`, null);
  };
}

/** Mist stands in for whatever unseen holds up the pieces that were seen, which would else hang in the air. */
function fogged(stage: Stage): void {
  const studs = Object.values(fog.value)
    .flat()
    .flatMap(([x, y, h, length, gap]) =>
      Array.from({ length }, (_, step) => ({ cell: [x + step, y, h] as Cell, gap })),
    );
  const misty = studs.filter(({ gap }) => gap > 0 && gap <= HIGHEST_MIST);
  stage.setArea("fog", { cells: studs.map(({ cell }) => cell), pattern: "fog" });
  stage.setArea("mist", {
    cells: misty.map(({ cell }) => cell),
    heights: misty.map(({ gap }) => gap),
    pattern: "mist",
  });
}

function teleports(stage: Stage): void {
  stage.setTeleports(Object.values(links.value).map(({ tile, to }) => ({ at: tile, to: to ?? undefined })));
}

function marks(stage: Stage): void {
  stage.setSelected(actorId.value);
  stage.setCurrent(currentId.value);
}

/** The camera moves only to keep the selected figure, and whoever has the turn, on screen. */
function follow(id: ReadonlySignal<string | null>) {
  const whereabouts = computed(() => id.value && `${id.value} ${figureById(id.value)?.pose}`);
  return (stage: Stage) => {
    if (!whereabouts.value) return;
    untracked(() => id.value && stage.focus(stageTarget(id.value), { onlyIfOffScreen: true }));
  };
}

const fighter = computed(() => currentId.value && `${currentId.value} ${figureById(currentId.value)?.pose}`);

/** A fight behind a wall is watched from higher up. */
function overWalls(stage: Stage): void {
  if (!fighter.value) return;
  stage.settled().then(() => currentId.value && stage.peerAt(stageTarget(currentId.value)));
}

/** Outside initiative nearly everywhere is in reach, so it is lit only when a figure is picked up. */
const reachIsLit = computed(() => {
  const figure = actor.value;
  if (!figure?.pose || figure.out || tool.value) return false;
  return (
    view.value.encounter !== null ||
    aim.value?.target === figure.id ||
    pickedUpAt.value === String(figure.pose)
  );
});

/** With no limit to Move, dots all over the bare table would say nothing. */
function worthLighting([x, y]: Pose): boolean {
  if (view.value.encounter || !bounds.value || pieces.value.size === 0) return true;
  const [west, south, east, north] = bounds.value;
  return x >= west + MARGIN && x < east - MARGIN && y >= south + MARGIN && y < north - MARGIN;
}

function reach(stage: Stage): (() => void) | undefined {
  const figure = actorId.value;
  revision.value;
  if (!figure || !reachIsLit.value) return void stage.setReach(null);
  let wanted = true;
  ask({ type: "Reach", figure })
    .catch(() => null)
    .then((poses) => wanted && stage.setReach(poses?.filter(worthLighting) ?? null));
  return () => {
    wanted = false;
  };
}

/** On a phone the whole board is too small to tap, so a player starts close to their figure. */
function closeUp(stage: Stage): void {
  if (!hasActor.value || !narrow.peek()) return;
  stage.settled().then(() => actorId.value && stage.focus(stageTarget(actorId.value)));
}

function route(stage: Stage): void {
  const plan = tool.value || performing.value ? null : shownPlan.value;
  if (!plan?.path.length) return void stage.setRoute(null);
  const look = actor.value?.device ? undefined : actor.value?.look;
  stage.setRoute({
    path: plan.path,
    look,
    label: plan.warning || `${plan.partway ? "Part of the way · " : ""}${plan.cost} Move`,
    danger: plan.warning !== "",
  });
}

function highlight(stage: Stage): void {
  if (tool.value) return;
  const id = aim.value?.target ?? pointedAt.value;
  let target: Target | null = typeof id === "string" && id !== actorId.value ? stageTarget(id) : null;
  if (offeredPieces.value.length) target = { pieces: offeredPieces.value };
  stage.setHighlight(target);
}

function aimedPlace(stage: Stage): void {
  const surface = typeof aim.value?.target === "object" && aim.value.surface;
  stage.setArea("aim", surface ? { cells: [surface], pattern: "fill", colour: "#ffd23f" } : null);
}

function controls(stage: Stage): void {
  stage.muted = muted.value;
  stage.setDragMode(tool.value?.onDrag !== undefined);
}

function insets(stage: Stage): void {
  // On a phone the cards at the top span the board.
  stage.setInsets(narrow.value ? { top: 96 + overlaysHeight.value, bottom: 124 } : { top: 64, bottom: 88 });
}

export const layers = [
  insets,
  table,
  scenery,
  cast,
  painted,
  fogged,
  teleports,
  marks,
  follow(actorId),
  follow(currentId),
  overWalls,
  closeUp,
  reach,
  route,
  highlight,
  aimedPlace,
  controls,
];
