import { Anchor, ArrowDownToLine, Gift, Package, Rocket, Shield, Trash2, WandSparkles } from "lucide-preact";
import type { FigureView, Gear, Spell } from "../api/types";
import { Portrait } from "../figures/Portrait";
import { figures, plays, send, setting, titleOf } from "../state";
import { Brick, Button, Dialog, IconButton, Notice, openDialog, pictureFor, Select } from "../ui";
import { pipsOf, toggled } from "./codes";
import { editSheet, InPlace, type SheetProps } from "./editing";

export function gearPicture(item: Gear): ReturnType<typeof pictureFor> {
  if (item.skill) return pictureFor(item.skill);
  if (pipsOf(item.armour)) return { icon: Shield, tone: "blue" };
  return { icon: item.flight ? Rocket : item.rope ? Anchor : Package, tone: "green" };
}

export function gearNote(item: Gear): string {
  const damage = item.skill === "scuffle" ? `${titleOf("smash")} +${item.damage}` : `damage ${item.damage}`;
  return [
    item.skill && `${titleOf(item.skill)}, ${damage}`,
    pipsOf(item.armour) && `armour +${item.armour.replace("0D+", "")}`,
    ...Object.entries(item.bonus).map(([skill, code]) => `${titleOf(skill)} +${code.replace("0D+", "")}`),
    item.rope && `${item.rope} studs of rope`,
    item.flight && "flies",
    `load\u00a0${item.load}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function spellNote({ party, distance }: Spell): string {
  return `Teleports ${party ? "the party" : "you"} up to ${distance} studs`;
}

export function GearList({ figure, standing: { sheet, load, capacity }, editing }: SheetProps) {
  const { gear, spells } = setting.value;
  const put = (index: number, ...items: Gear[]) =>
    editSheet(figure, (now) => ({
      gear: [...now.gear.slice(0, index), ...items, ...now.gear.slice(index + 1)],
    }));
  return (
    <>
      {load > capacity && (
        <Notice tone="orange">This is more than {figure.name} can carry at full Move.</Notice>
      )}
      {sheet.gear.length === 0 && <p class="muted">{figure.name} carries nothing.</p>}
      <ul class="list">
        {sheet.gear.map((item, index) => (
          <li key={`${index} ${item.name}`} class="row">
            <Brick {...gearPicture(item)} />
            <div class="grow">
              <strong>{item.name}</strong>
              <div class="muted small">{gearNote(item)}</div>
            </div>
            {editing ? (
              <>
                <IconButton icon={Trash2} label={`Remove ${item.name}`} onClick={() => put(index)} />
                <GearNumbers item={item} onChange={(changed) => put(index, changed)} />
              </>
            ) : (
              plays(figure) && <PartWith figure={figure} item={item} />
            )}
          </li>
        ))}
        {Object.entries(spells)
          .filter(([key]) => editing || sheet.spells.includes(key))
          .map(([key, spell]) => (
            <li key={key} class="row nowrap">
              <Brick icon={WandSparkles} tone={sheet.spells.includes(key) ? "purple" : "grey"} />
              <div class="grow">
                <strong>{spell.name}</strong>
                <div class="muted small">{spellNote(spell)}</div>
              </div>
              {editing && (
                <Button onClick={() => editSheet(figure, (now) => ({ spells: toggled(now.spells, key) }))}>
                  {sheet.spells.includes(key) ? "Forget" : "Teach"}
                </Button>
              )}
            </li>
          ))}
      </ul>
      {editing && (
        <Select<Gear | null>
          key={sheet.gear.length}
          label="Add gear"
          value={null}
          options={[[null, "Choose…"], ...Object.values(gear).map((item) => [item, item.name] as const)]}
          onChange={(item) => item && put(sheet.gear.length, item)}
        />
      )}
    </>
  );
}

function GearNumbers({ item, onChange }: { item: Gear; onChange(item: Gear): Promise<boolean> }) {
  const key = item.skill ? "damage" : "armour";
  const field = (
    label: string,
    value: string | number,
    change: (text: string) => Partial<Gear>,
    min?: number,
  ) => (
    <div>
      <span class="field-label">{label}</span>
      <InPlace
        label={`${item.name}’s ${label}`}
        value={value}
        min={min}
        onSave={(text) => onChange({ ...item, ...change(text) })}
      />
    </div>
  );
  return (
    <div class="gear-numbers">
      {field("name", item.name, (name) => ({ name }))}
      {field(key, item[key], (code) => ({ [key]: code }))}
      {field("load", item.load, (load) => ({ load: Number(load) }), 0)}
    </div>
  );
}

function PartWith({ figure, item }: { figure: FigureView; item: Gear }) {
  const friends = figures.value.filter(
    ({ id, side, out, device }) => side === figure.side && id !== figure.id && !out && !device,
  );
  const give = () =>
    openDialog((close) => (
      <Dialog title={`Give ${item.name} to`} onClose={close}>
        <div class="tiles">
          {friends.map((friend) => (
            <button
              key={friend.id}
              type="button"
              class="picture-button"
              onClick={async () =>
                (await send({
                  type: "Give",
                  figure: figure.id,
                  item: item.name,
                  to: friend.id,
                  walk_up: true,
                })) && close()
              }
            >
              <Portrait figure={friend} />
              <strong>{friend.name}</strong>
            </button>
          ))}
        </div>
      </Dialog>
    ));
  return (
    <>
      {friends.length > 0 && <IconButton icon={Gift} label={`Give ${item.name}`} onClick={give} />}
      <IconButton
        icon={ArrowDownToLine}
        label={`Drop ${item.name}`}
        onClick={() => send({ type: "Drop", figure: figure.id, item: item.name })}
      />
    </>
  );
}
