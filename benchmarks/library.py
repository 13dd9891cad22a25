"""Features through `import studwise`."""

import random
from functools import partial

from benchmarks.bench import SIZES
from benchmarks.report import features
from benchmarks.timing import within
from studwise import Dice, DieCode, Game, Move, Smash, StartSite, Wild, ldraw, load, odds
from studwise.board import sight, structure
from studwise.bots import next_command
from studwise.dice.odds import rolls_to_build, rolls_to_smash
from studwise.formats.map_picture import map_picture
from studwise.formats.map_report import map_report
from studwise.formats.scenario import export_scenario, read_uploaded_scenario
from studwise.ldraw.drawing import parts as drawing
from studwise.model.commands.fighting import Attack
from studwise.model.commands.table import Undo
from studwise.model.commands.turns import StartEncounter
from studwise.model.commands.workshop import DescribeScene, Lay, PaintHazard
from studwise.model.value import replace
from studwise.rules.workshop.map_check import check_map

REAL = {"6755 (small)": "omr_6755", "6080 (usual)": "omr_6080", "10179 (largest)": "omr_10179"}


def run(bench):
    def timed(works):
        return {title: within(work, 0.05 if bench.quick else 0.15) for title, work in works.items()}

    yield from features("Library: dice", {f"{dice}D": timed(_dice(dice)) for dice in (2, 6, 60)})
    towns = {f"{pieces:,} pieces": timed(_play(bench.town(pieces))) for pieces in SIZES}
    yield from features("Library: random towns", towns)
    models = {title: timed(_model(bench.real_model(name))) for title, name in REAL.items()}
    yield from features("Library: real models", models)


def _dice(count):
    code, dice = DieCode(count), Dice(1)
    return {
        "Roll": partial(dice.throw, code, Wild.COMPLICATION),
        "Odds against a difficulty": lambda: odds(code).at_least(15),
        "Rolls needed to smash": partial(rolls_to_smash, code, "2D", 10 * count),
        "Rolls needed to build": partial(rolls_to_build, code, 10, 10 * count),
    }


def _play(town):
    game, hero, (cracked, seed) = Game(town.state), town.hero, town.last_blow
    game.play(town.foe)
    state, exported = game.state, export_scenario(game.state)
    foe = next(id_ for id_ in state.figures if id_ not in town.state.figures)

    def playing(*commands, start=state):
        def work():
            fresh = Game(start, Dice(seed))
            for command in commands:
                fresh.play(command)
            return fresh.state

        return work

    fighting = playing(StartEncounter())()
    bots = replace(fighting, figures={id_: replace(one, bot=True) for id_, one in fighting.figures.items()})
    far = town.cell(-town.middle - 2, -town.middle - 2, h=0)
    return {
        "Reach": partial(game.reach, hero),
        "Plan a way to the far corner": partial(game.plan, hero, far),
        "Offers, with their odds": partial(game.offers, hero, foe),
        "Move": playing(Move(hero, town.pose(0, -2))),
        "Move and undo": playing(Move(hero, town.pose(0, -2)), Undo()),
        "Attack": playing(Attack(hero, foe, "Blaster")),
        "Roll initiative": playing(StartEncounter()),
        "A bot's choice": partial(next_command, bots),
        "Smash through a wall": playing(Smash(hero, town.wall), start=cracked),
        "Start building stairs": playing(StartSite(hero, "stairs", town.wall)),
        "Lay a room of 12 × 12": playing(Lay("room", town.cell(-8, -7), town.cell(5, 6))),
        "Lay a floor of 64 × 64": playing(Lay("floor", town.cell(-40, -40, 40), town.cell(23, 23, 40))),
        "Paint water, 24 × 24": playing(PaintHazard("water", town.cell(-12, 3), town.cell(11, 26))),
        "Turn on fog": playing(DescribeScene(explored=True)),
        "Check the map": partial(check_map, state),
        "Export the scenario": partial(export_scenario, state),
        "Read that export": partial(read_uploaded_scenario, exported, "town.studwise"),
    }


def _model(path):
    model = ldraw.read_model(path)
    board, chance = model.board, random.Random(1)
    parts = sorted({piece.shape.part for piece in model.pieces})

    def shapes():
        drawing._part.cache_clear()
        drawing.meshes(parts, model.custom_parts)

    return {
        "Start a game": partial(load, path),
        "Report on the map": partial(map_report, model),
        "Draw the map": partial(map_picture, model.pieces),
        "Write it as LDraw": partial(ldraw.write_model, model.pieces, model.custom_parts),
        "Find the buried pieces": partial(sight.exposed, board),
        "What falls with a random piece": lambda: structure.collapse(board, [chance.choice(model.pieces).id]),
        "Make its shapes for the browser": shapes,
    }
