import { Sparkles, Unlink, WandSparkles } from "lucide-preact";
import type { MarkPieces } from "../../api/types";
import { Reason } from "../../rules/RuleLink";
import { pieces, send, useAsk, view } from "../../state";
import { Button, Chip, Switch } from "../../ui";
import { ColourButton } from "../Colours";
import { selectAlike, sendAndSelect } from "../selection";
import { linkFrom } from "../tools/things";
import { Actions } from "./Actions";
import { FIXTURE_KINDS } from "./FixtureSettings";

export function PieceSettings({ ids }: { ids: number[] }) {
  const { result: found } = useAsk({ type: "Inspect", pieces: ids });
  const first = pieces.value.get(ids[0]);
  const mark = (marks: Partial<MarkPieces>) => send({ type: "MarkPieces", pieces: ids, ...marks });
  return (
    <>
      <h3>
        {found?.title.replaceAll(" x ", " × ") ?? "…"}{" "}
        {found?.thick && <Chip tone="purple">Machine only</Chip>}
      </h3>
      <Actions />
      <Button
        icon={WandSparkles}
        title="Those of the same colour and sort that join on"
        onClick={selectAlike}
      >
        Select all like it
      </Button>
      {ids.length === 1 &&
        first?.shape.kind === "square_tile" &&
        (found?.no_teleport ? (
          <p class="muted small">
            <Reason refusal={found.no_teleport} />
          </p>
        ) : (
          <Teleport tile={first.id} />
        ))}
      <fieldset>
        <legend class="field-label">Mark as</legend>
        <div class="actions">
          {FIXTURE_KINDS.map(([kind, label, icon]) => (
            <Button
              key={kind}
              icon={icon}
              onClick={() => sendAndSelect({ type: "MarkFixture", kind, pieces: ids })}
            >
              {label}
            </Button>
          ))}
        </div>
      </fieldset>
      <ColourButton
        label="Repaint"
        value={first?.colour ?? 0}
        onChange={(colour) => send({ type: "PaintPieces", pieces: ids, colour })}
      />
      {found && (
        <div>
          <Switch
            label="Unsmashable"
            hint="It clangs."
            value={!found.smashable}
            onChange={(on) => mark({ smashable: !on })}
          />
          <Switch
            label="Not solid"
            hint="Figures walk through it."
            value={!found.solid}
            onChange={(on) => mark({ solid: !on })}
          />
          <Switch
            label="No footing"
            hint="Nobody can stand on it."
            value={!found.footing}
            onChange={(on) => mark({ footing: !on })}
          />
        </div>
      )}
    </>
  );
}

function Teleport({ tile }: { tile: number }) {
  const links = Object.values(view.value.links).map(({ link }) => link);
  const link = links.find((one) => one.tile === tile) ?? links.find((one) => one.to === tile);
  if (!link) {
    return (
      <Button icon={Sparkles} onClick={() => linkFrom(tile)}>
        Link to another tile
      </Button>
    );
  }
  const now = { ...link, both_ways: links.some((back) => back.tile === link.to && back.to === link.tile) };
  return (
    <div class="well row">
      <Switch
        label="Both ways"
        value={now.both_ways}
        onChange={(both_ways) => send({ type: "LinkTiles", ...now, both_ways })}
      />
      <Switch
        label="Secret"
        value={now.hidden}
        onChange={(hidden) => send({ type: "LinkTiles", ...now, hidden })}
      />
      <Button icon={Unlink} onClick={() => send({ type: "UnlinkTile", tile })}>
        Unlink
      </Button>
    </div>
  );
}
