/** A tool's settings, in the bar under the board. */

import { Redo2, RotateCw, SlidersHorizontal, Undo2 } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { canRedo, canUndo, openPanel, panel, send, setting } from "../../state";
import { Button, IconButton, Select, Stepper, Switch } from "../../ui";
import { ColourButton } from "../Colours";
import { selection } from "../selection";
import { colour, foe, linking, MAP_PANEL, turnInHand, wallBricks } from "../state";
import { objection } from "./ghost";

export function ToolControls({ options }: { options: ComponentType[] }) {
  return (
    <div class="map-options">
      {objection.value && <p class="objection small">{objection.value}</p>}
      {options.map((Option, index) => (
        <Option key={index} />
      ))}
      {panel.value !== MAP_PANEL && (
        <>
          {selection.value && (
            <Button kind="primary" icon={SlidersHorizontal} onClick={() => openPanel(MAP_PANEL)}>
              Edit
            </Button>
          )}
          <UndoRedo />
        </>
      )}
    </div>
  );
}

export function UndoRedo() {
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!canUndo.value}
        onClick={() => send({ type: "Undo" })}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={!canRedo.value}
        onClick={() => send({ type: "Redo" })}
      />
    </>
  );
}

export function ColourOption() {
  return <ColourButton label="Colour" value={colour.value} onChange={(code) => (colour.value = code)} />;
}

export function HeightOption() {
  return (
    <div class="height-option">
      <Stepper
        label="Height"
        value={wallBricks.value}
        min={1}
        max={40}
        show={(bricks) => `${bricks} high`}
        onChange={(bricks) => (wallBricks.value = bricks)}
      />
    </div>
  );
}

export function TurnOption() {
  useEffect(() => {
    // While something is in hand, R turns it instead of tilting the camera.
    const onKey = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== "r" || event.ctrlKey || event.metaKey || isTyping(event)) return;
      event.stopPropagation();
      turnInHand();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
  return <IconButton icon={RotateCw} label="Turn (R)" onClick={turnInHand} />;
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    (target as Element).closest("dialog, textarea, select, input:is([type=text], [type=number])") !== null
  );
}

export function foeInHand(): string {
  const { foes } = setting.value;
  return foe.value.kind in foes ? foe.value.kind : Object.keys(foes)[0];
}

export function FoeKind({ label = "Kind of foe" }: { label?: string }) {
  return (
    <Select
      label={label}
      value={foeInHand()}
      options={Object.entries(setting.value.foes).map(([key, { name }]) => [key, name])}
      onChange={(kind) => (foe.value = { ...foe.value, kind })}
    />
  );
}

export function FoeOptions() {
  return (
    <>
      <FoeKind />
      <Switch
        label="Hidden"
        value={foe.value.hidden}
        onChange={(hidden) => (foe.value = { ...foe.value, hidden })}
      />
    </>
  );
}

export function LinkOptions() {
  const now = linking.value;
  return (
    <>
      <Switch
        label="Both ways"
        value={now.both_ways}
        onChange={(both_ways) => (linking.value = { ...now, both_ways })}
      />
      <Switch label="Secret" value={now.hidden} onChange={(hidden) => (linking.value = { ...now, hidden })} />
    </>
  );
}
