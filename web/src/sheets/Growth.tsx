import { Star } from "lucide-preact";
import type { Command } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { send, setting, titleOf } from "../state";
import { Button } from "../ui";
import { attributeGroups, codeOf, pipsOf } from "./codes";
import type { SheetProps } from "./editing";
import { spellNote } from "./GearList";

/** Spending Character Points on pips and spells. The prices are the server's. */
export function Growth({ figure, standing: { sheet, codes, prices } }: SheetProps) {
  const { spells, teleports } = setting.value;

  function row(verb: string, name: string, note: string, price: number, command: Command) {
    return (
      <li key={name} class="row nowrap">
        <span class="grow">
          <strong>{name}</strong> <span class="muted small">{note}</span>
        </span>
        <Button
          icon={Star}
          aria-label={`${verb} ${name} for ${price}`}
          disabled={price > sheet.character_points}
          onClick={() => send(command)}
        >
          {price}
        </Button>
      </li>
    );
  }
  const pip = (skill: string) =>
    row("Raise", titleOf(skill), `${codes[skill]} → ${codeOf(pipsOf(codes[skill]) + 1)}`, prices[skill], {
      type: "Advance",
      figure: figure.id,
      skill,
    });

  return (
    <>
      <p class="muted">
        Spend Character Points between fights to get better for good. <RuleLink rule="C4" />
      </p>
      {attributeGroups().map(({ key, tone, skills }) => (
        <ul key={key} class="list tinted" data-tone={tone}>
          {[key, ...skills].map(pip)}
        </ul>
      ))}
      <ul class="list tinted" data-tone="purple">
        {Object.entries(teleports ? spells : {})
          .filter(([key]) => !sheet.spells.includes(key))
          .map(([key, spell]) =>
            row("Learn", spell.name, spellNote(spell), spell.cost, {
              type: "Learn",
              figure: figure.id,
              spell: key,
            }),
          )}
      </ul>
    </>
  );
}
