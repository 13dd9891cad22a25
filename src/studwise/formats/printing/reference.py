"""The rules on one page, with the setting's own names and numbers."""

from itertools import cycle

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, Spacer

from studwise.dice.odds import odds, percent
from studwise.dice.roll import Wild
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner, heading, signed
from studwise.formats.printing.style import (
    ACCENTS,
    AMBER,
    BLUE,
    GREEN,
    GUTTER,
    INK,
    PURPLE,
    RED,
    WASH,
    document,
    grid,
    room,
    text,
)
from studwise.model.setting import Setting
from studwise.rules.building.designs import price

_SIZE = 9
_WILD_ONE = {
    Wild.COMPLICATION: "A 1 on its first throw counts, but brings a complication.",
    Wild.CANCEL: "A 1 on its first throw is dropped, with the highest other die.",
    Wild.IGNORE: "A 1 is just a 1.",
}


def rules_reference(setting: Setting, paper: Paper = Paper.A4) -> bytes:
    width, height = room(paper.size)
    half = (width - GUTTER) / 2
    title = banner(setting.name, "The rules on one page", RED, width, 12 * mm)
    left = [
        *heading("Rolling", RED, half),
        *_rolling(setting, half),
        *heading("Moving", GREEN, half),
        *_moving(setting),
        *heading("Skills", INK, half),
        *_skills(setting),
    ]
    right = [
        *heading("Fighting", BLUE, half),
        *_fighting(setting, half),
        *heading("Smash and Build", AMBER, half),
        *_bricks(setting),
    ]
    if powers := _powers(setting):
        right += [*heading("Powers", PURPLE, half), *powers]
    columns = [KeepInFrame(half, height - title.height - 1, column) for column in (left, right)]
    story = [title, grid([columns], [half + GUTTER, half])]
    return document(story, paper.size, f"{setting.name}: the rules on one page", setting.name)


def _rules(**rules: str) -> list[Flowable]:
    """A short paragraph for each keyword."""
    paragraphs = (text(rule, _SIZE, lead=lead.replace("_", " ") + ".") for lead, rule in rules.items())
    return [part for paragraph in paragraphs for part in (paragraph, Spacer(0, 2.5))]


def _table(rows: list[list[object]], width: float) -> list[Flowable]:
    cells = [[text(cell, _SIZE - 0.5, bold=row is rows[0]) for cell in row] for row in rows]
    rest = len(rows[0]) - 1
    stripes = ("ROWBACKGROUNDS", (0, 0), (-1, -1), [WASH, None])
    return [grid(cells, [width * 0.3] + [width * 0.7 / rest] * rest, stripes, pad=1.8), Spacer(0, 4)]


def _rolling(setting: Setting, width: float) -> list[Flowable]:
    dice = setting.dice
    codes = ["2D", "3D", "4D", "5D", "6D"]
    chances = [odds(code, dice.wild) for code in codes]
    rows: list[list[object]] = [["Meet or beat", *codes]]
    for name, difficulty in dice.difficulties.items():
        rows.append([f"{name} {difficulty}", *(percent(roll.at_least(difficulty)) for roll in chances)])
    return [
        *_rules(
            The_Wild_Die=(
                "Roll the dice and add the pips. One die is wild: add a 6 and roll it again."
                f" {_WILD_ONE[dice.wild]}"
            )
        ),
        *_table(rows, width),
        *_rules(
            Opposed="Whoever starts it wins ties. Result points are the total less the difficulty.",
            Helping=(
                f"Roll first, against {setting.fight.help_difficulty}. Half the gap, rounded up and at least"
                " 1, is added on a success and taken off on a failure."
            ),
            Points=(
                "A Character Point adds an exploding die, even after the roll: at most"
                f" {dice.points_per_roll}, or {dice.points_in_defence} in defence. Or, before the roll, a"
                " Fate Point doubles your own dice."
            ),
        ),
    ]


def _moving(setting: Setting) -> list[Flowable]:
    moves = setting.movement
    return _rules(
        Move=(
            f"{moves.base} + {moves.per_agility_die} for each die of {setting.title('agility')}, less 1 for"
            f" each started {moves.load_per_move} load over your {setting.title('might')} in pips. A"
            " formation goes at its slowest member's Move."
        ),
        Costs=(
            "A stud forward, a quarter turn or a sidestep along a ledge is 1; turning round is 2; a door is"
            f" {moves.door}. Both feet need footing: 2 studs across."
        ),
        Heights=(
            "Climbing up or down is 1 a brick. From 5 bricks you need a ladder. A fall costs"
            f" {moves.fall_damage_per_brick} Body a brick. A leap is {setting.title('acrobat')} against"
            f" {moves.leap_per_stud} a stud."
        ),
    )


def _skills(setting: Setting) -> list[Flowable]:
    lines = []
    for (key, attribute), colour in zip(setting.attributes.items(), cycle(ACCENTS)):
        skills = [skill for skill in setting.skills.values() if skill.attribute == key]
        if skills:
            lines += [Spacer(0, 2), text(attribute.name, _SIZE, bold=True, ink=colour)]
        for skill in skills:
            against = f" (vs {setting.title(skill.opposed_by)})" if skill.opposed_by else ""
            lines.append(text(skill.about + against, _SIZE - 0.5, lead=skill.name))
    return [text("An untrained skill rolls its attribute.", _SIZE), *lines]


def _fighting(setting: Setting, width: float) -> list[Flowable]:
    fight, name = setting.fight, setting.title
    has_force = "force" in setting.attributes
    rows: list[list[object]] = [["Range", "Studs", "Difficulty", *(["From afar"] if has_force else [])]]
    for band in fight.ranges:
        afar = [f"−{band.force_dice}D" if band.force_dice else "0"] if has_force else []
        rows.append(
            [
                band.name.capitalize(),
                f"to {band.studs}" if band.studs else "beyond",
                signed(band.difficulty),
                *afar,
            ]
        )
    quarter, half, most = map(signed, fight.cover)
    wounds = fight.wounds
    return [
        *_rules(
            A_turn=(
                f"Roll {name('wit')} once for the order. Move, then act. You may declare up to"
                f" {setting.dice.actions} actions; each after the first is −1D on all."
            ),
            Attack=(
                f"{name('scuffle')} against {name('scuffle')}; {name('shoot')} or {name('throwing')} against"
                f" {name('acrobat')}. Defending costs no action."
            ),
        ),
        *_table(rows, width),
        *_rules(
            Cover=(
                f"A quarter {quarter}, a half {half}, three quarters {most}. A difficulty is never below"
                f" {fight.least_difficulty}. Being close helps neither {name('scuffle')} nor a shooter"
                " within a foe's touch."
            ),
            Damage=(
                f"The weapon's dice, plus {name('smash')} hand to hand, less a roll of {name('stamina')} and"
                " armour. A hit deals at least 1."
            ),
            Wounds=(
                f"With {wounds.stunned}% of Body Points or less, Stunned (−1D this round and next); under"
                f" {wounds.wounded}%, Wounded (−1D); under {wounds.severe}%, Severely Wounded (−2D); under"
                f" {wounds.incapacitated}%, you crawl {setting.movement.crawl} until an ally helps. At 0 you"
                " are knocked apart."
            ),
        ),
    ]


def _bricks(setting: Setting) -> list[Flowable]:
    smash, build = setting.title("smash"), setting.title("build")
    thin, thick, prices = setting.smashing.thin, setting.smashing.thick, setting.building
    (_, easiest), *harder = sorted(prices.difficulties)
    steps = "".join(f"; over {pips} pips, {difficulty}" for pips, difficulty in harder)
    plans = setting.blueprints.values()
    ready = ", ".join(f"{plan.name} {price(setting, plan.design)}" for plan in plans if plan.design)
    return _rules(
        Smash=(
            f"Roll {smash} against the target's resistance. The result points are Smash damage, which does"
            " no harm until it reaches the full Body Points. Then the target bursts into bricks, for anyone"
            " within touch to grab."
        ),
        Walls=(
            f"A section of a thin wall has {thin.body_points} Body Points and resists with {thin.build}."
            f" One 2 studs thick has {thick.body_points} and {thick.build}, and only a machine breaks it."
        ),
        Build=(
            f"Describe a device; the GM sets the difficulty ({easiest}{steps}). Each result point of {build}"
            " turns one brick into one pip, turn after turn. It works once it is wholly paid for. The heroes"
            f" start with {setting.hero.stock} bricks."
        ),
        Prices=(
            f"A Body Point (at least {prices.least_body_points}), or a pip of skill, damage or armour, is 1;"
            f" Move {prices.move}, a seat {prices.seat}, flight {prices.flight}, being a machine"
            f" {prices.machine}. Repairing is {build} against {prices.repair}; boarding costs"
            f" {prices.boarding} Move."
        ),
        **({"Blueprints": f"{ready}."} if ready else {}),
        Together=(
            f"Helpers roll {build} to add to one Master Builder's roll. Several Master Builders make a part"
            " each: quicker, but when one part is destroyed the whole comes apart."
        ),
    )


def _powers(setting: Setting) -> list[Flowable]:
    rules = {}
    if "force" in setting.attributes:
        force = setting.title("force")
        rules["Reduce Range"] = (
            "Use a touch skill from afar at the penalty above"
            f" (−{setting.fight.out_of_sight_force_dice}D out of sight). Each die of {force} put to it"
            " removes 1D."
        )
        rules["Augment"] = (
            f"As an action, add half a roll of {force} to any roll. On a reflex, both rolls are at −1D."
        )
    if setting.teleports:
        rules["Teleport tiles"] = (
            "End a move with both feet on a live 2 × 2 tile, and you arrive on the one that it is linked to."
        )
        if spells := [f"{spell.name} ({spell.distance} studs)" for spell in setting.spells.values()]:
            rules["Teleport spells"] = (
                f"{', '.join(spells)}: an action, in a straight line, with no roll and no need to see."
            )
    return _rules(**rules)
