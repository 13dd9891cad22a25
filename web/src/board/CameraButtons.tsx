import {
  Layers,
  LocateFixed,
  Map as MapIcon,
  Maximize,
  Rotate3d,
  Video,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { actorId, narrow, stage } from "../state";
import { IconButton } from "../ui";
import { stageTarget } from "./places";

export function CameraButtons() {
  const [unfolded, setUnfolded] = useState(!narrow.value);
  const [roofs, setRoofs] = useState(false);
  const board = stage.value;
  const selected = actorId.value;
  if (!board) return null;

  function toggleRoofs() {
    board?.setLevel(roofs ? "auto" : "all");
    setRoofs(!roofs);
  }

  return (
    <fieldset class="camera on-night" aria-label="Camera">
      <IconButton
        kind="quiet"
        icon={Video}
        label="Camera buttons"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      {unfolded && (
        <>
          <IconButton kind="quiet" icon={ZoomIn} label="Zoom in" onClick={() => board.zoom(1.4)} />
          <IconButton kind="quiet" icon={ZoomOut} label="Zoom out" onClick={() => board.zoom(1 / 1.4)} />
          <IconButton kind="quiet" icon={Rotate3d} label="Turn the table" onClick={() => board.orbit(45)} />
          <IconButton
            kind="quiet"
            icon={MapIcon}
            label="Top view"
            onClick={() => board.topView(!board.isTopView)}
          />
          <IconButton
            kind="quiet"
            icon={Layers}
            label="Keep roofs on"
            aria-pressed={roofs}
            onClick={toggleRoofs}
          />
          <IconButton kind="quiet" icon={Maximize} label="Show the whole board" onClick={board.frame} />
        </>
      )}
      {selected && (
        <IconButton
          kind="quiet"
          icon={LocateFixed}
          label="Find my figure"
          onClick={() => board.focus(stageTarget(selected))}
        />
      )}
    </fieldset>
  );
}
