"""The game's promise about B5, played out on the engine with seeded dice."""

from statistics import fmean

from studwise.dice.code import DieCode
from studwise.dice.roll import Dice
from studwise.model.commands import Effort
from studwise.model.commands.building import Approve, Build, Invent, Share
from studwise.model.commands.smashing import SetStock, Smash
from studwise.model.device import Design
from studwise.rules.building.designs import share_out
from tests.tables import space_bricks, table

BUILDERS = {"pia": DieCode(5), "zee": DieCode(5), "oma": DieCode(5)}
TANK = Design("Tank", body_points=30, move=6, damage=DieCode(4), skills={"shoot": DieCode(4)})
GAMES = 60


def rounds_to_build_and_blows_to_smash(seed, together):
    game = table(boss=None, **dict.fromkeys(BUILDERS))
    for builder, code in BUILDERS.items():
        game.change_sheet(builder, skills={"build": code})
    game.dice = Dice(seed)
    game.play(SetStock(60))
    designs = share_out(space_bricks(), TANK, list(BUILDERS.values())) if together else [TANK]
    game.play(Invent("pia", "Tank", tuple(map(Share, designs, BUILDERS))))
    game.play(Approve("tank"))
    assert game.state.scene.sites["tank"].cost == 60

    rounds = blows = 0
    while site := game.state.scene.sites.get("tank"):
        rounds += 1
        building = [part.builder for part in site.parts if part.lacking]
        helpers = tuple(builder for builder in BUILDERS if builder not in building)
        for builder in building:
            game.play(Build(builder, "tank", effort=Effort(helpers=helpers)))
            helpers = ()
    while "tank" in game.state.figures:
        blows += 1
        game.play(Smash("boss", "tank"))
    assert sum(game.state.stock.values()) == 60
    return rounds, blows


def test_b5_a_multi_part_device_is_finished_sooner_and_destroyed_sooner():
    def means(together):
        games = [rounds_to_build_and_blows_to_smash(seed, together) for seed in range(GAMES)]
        return [fmean(counts) for counts in zip(*games, strict=True)]

    (rounds_alone, blows_alone), (rounds_shared, blows_shared) = means(False), means(True)
    print(f"one part: {rounds_alone:.1f} rounds, {blows_alone:.1f} blows")
    print(f"three parts: {rounds_shared:.1f} rounds, {blows_shared:.1f} blows")
    assert rounds_shared < 0.75 * rounds_alone
    assert blows_shared < 0.75 * blows_alone
