import { ArrowLeft, ClipboardCheck, Layers } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { endTool, narrow, revision, stage, useLoad } from "../state";
import { Button } from "../ui";
import { CheckMap } from "./CheckMap";
import { chooseBuilding } from "./files/importing";
import { Suggestions } from "./files/Suggestions";
import { Inspector } from "./inspector/Inspector";
import { PartPalette } from "./PartPalette";
import { Sketch } from "./pictures/Sketch";
import { SKETCHES } from "./pictures/sketches";
import { selection } from "./selection";
import { checking, cutAt, sceneKey, toolInHand } from "./state";
import { BUILDING, pieceEntry } from "./tools/building";
import { UndoRedo } from "./tools/Controls";
import { CHANGING, selectTool } from "./tools/changing";
import { type PaletteEntry, take } from "./tools/kinds";
import { DANGERS, THINGS } from "./tools/things";

const BRICK = 3;

const GROUPS: Record<string, PaletteEntry[]> = {
  Edit: [...CHANGING, pieceEntry],
  Build: [...BUILDING, { label: "Model", picture: SKETCHES.model, take: chooseBuilding }],
  Furnish: THINGS,
  "Hazards and figures": DANGERS,
};

export function MapPanel() {
  // On a phone the panel steps aside for the tool; elsewhere the two come and go together.
  useEffect(() => {
    if (!narrow.value && !toolInHand.value) take(selectTool);
    return () => {
      if (!narrow.value && toolInHand.value) endTool();
    };
  }, [sceneKey.value]);
  return (
    <>
      <div class="map-head row nowrap">
        <UndoRedo />
        <Button
          class="grow"
          icon={checking.value ? ArrowLeft : ClipboardCheck}
          onClick={() => (checking.value = !checking.value)}
        >
          {checking.value ? "Back to the tools" : "Check my map"}
        </Button>
      </div>
      <div class="map-tools stack">
        {checking.value ? <CheckMap /> : <Palette />}
        <Cutaway />
      </div>
      {toolInHand.value === pieceEntry.label ? (
        <PartPalette />
      ) : (
        toolInHand.value && selection.value && <Inspector chosen={selection.value} />
      )}
    </>
  );
}

function Palette() {
  return (
    <>
      <Suggestions />
      {Object.entries(GROUPS).map(([title, entries]) => (
        <fieldset key={title}>
          <legend class={title === "Edit" ? "unseen" : "field-label"}>{title}</legend>
          <div class="palette">
            {entries.map(({ label, picture: Picture, take: takeUp }) => (
              <button
                key={label}
                type="button"
                class="picture-button"
                aria-pressed={toolInHand.value === label}
                onClick={takeUp}
              >
                {typeof Picture === "function" ? (
                  <Picture size={26} aria-hidden="true" />
                ) : (
                  <Sketch blocks={Picture} />
                )}
                {label}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

/** Lifts off roofs and upper floors, to work indoors. */
function Cutaway() {
  const board = stage.value;
  // The stage knows its height once the parts have loaded.
  const { result: height = 0 } = useLoad(
    () => board?.settled().then(() => board.height) ?? null,
    `${revision.value} ${board !== null}`,
  );
  const most = Math.ceil(height / BRICK);
  const shown = cutAt.value === null ? most : Math.round(cutAt.value / BRICK);
  if (most < 3) return null;
  return (
    <label class="cutaway row nowrap small">
      <Layers size={20} aria-hidden="true" />
      <strong>{shown < most ? `Up to brick ${shown}` : "Every floor"}</strong>
      <input
        type="range"
        class="grow"
        aria-label="Bricks of height to show"
        min={1}
        max={most}
        value={shown}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          (cutAt.value = valueAsNumber < most ? valueAsNumber * BRICK + 1 : null)
        }
      />
    </label>
  );
}
