"""`python -m tests.server.saved_campaign` saves a campaign for every later release to open."""

import gzip
import json
import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from pydantic import ValidationError

from studwise.board.pose import Cell
from studwise.dice.roll import Dice
from studwise.errors import Malformed, Refused
from studwise.formats.scenario import read_scenario
from studwise.formats.toml import adapter
from studwise.model.commands import Command
from studwise.model.commands.table import Answer, Overrule
from studwise.model.commands.turns import EndTurn
from studwise.model.events import Event
from studwise.server.storage import format
from studwise.server.storage.backups import copy_campaign
from studwise.server.storage.home import Home
from tests.adventures import Party
from tests.content.test_scrapyard_story import follow_the_hints
from tests.server.samples import wild

SAVED = Path(__file__).with_name("saved")


def something_to_do(game, chance):
    state = game.state
    if state.questions:
        return Answer(state.questions[0].id)
    if not state.figures or chance.random() < 0.5:
        kinds = sorted(Command.members.keys() - {"Rewind", "RemoveFigure", "GoToScene"})
        return adapter(Command).validate_python(wild(chance, chance.choice(kinds)))
    figure = state.encounter.current if state.encounter else chance.choice(sorted(state.figures))
    piece = chance.choice(sorted(state.scene.board.pieces.values()))
    targets = [chance.choice([*state.figures, *state.scene.fixtures]), Cell(piece.x, piece.y, piece.h)]
    offers = game.offers(figure, chance.choice(targets))
    return Overrule(chance.choice(offers).command) if offers and chance.random() < 0.8 else EndTurn(figure)


def summary(campaign):
    """What a later release must still find."""
    state = campaign.game.state
    entries = [campaign.journal.entry(number) for number in range(campaign.journal.last().number + 1)]
    return {
        "log": [line.text for entry in entries for line in entry.gm_lines],
        "figures": {
            id: [
                figure.name,
                figure.side,
                list(figure.pose or ()),
                figure.damage,
                figure.out,
                len(figure.sheet.gear),
            ]
            for id, figure in state.figures.items()
        },
        "stock": state.stock,
        "scenes": {
            scene.id: [
                sum(scene.board.pieces) if scene.board else 0,
                sorted(scene.fixtures),
                sorted(scene.hazards),
            ]
            for scene in (state.scene, *(shelved.scene for shelved in state.shelf.values()))
        },
        "picks": campaign.journal.picks.seats,
    }


def save(to, tries):
    """Writes `to`, and its summary beside it. Gives the kinds of event in it."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, closing(Home(Path(folder))) as home:
        with closing(home.open(home.create(read_scenario()), Dice(1))) as campaign:
            campaign.journal.picks.set(next(iter(campaign.game.state.figures)), "a-player")
            party = Party("scrapyard")
            party.game = campaign.game
            follow_the_hints(party)
            for _ in range(tries):
                with suppress(Refused, Malformed, ValidationError):
                    campaign.game.play(something_to_do(campaign.game, chance))
                while campaign.journal.snapshot_due:
                    campaign.journal.write_some_snapshot(campaign.game.state)
            entries = map(campaign.journal.entry, range(campaign.journal.last().number + 1))
            kinds = {type(event).__name__ for entry in entries for event in entry.events}
            to.with_suffix(".json").write_text(json.dumps(summary(campaign), indent=1) + "\n", "utf-8")
        copy_campaign(campaign.path, Path(folder) / "copy")
        to.write_bytes(gzip.compress((Path(folder) / "copy").read_bytes(), mtime=0))
    return kinds


if __name__ == "__main__":
    SAVED.mkdir(exist_ok=True)
    path = SAVED / f"format-{format.current()}.gz"
    if path.exists():
        raise SystemExit(f"{path} exists, and later releases must open it as it is")
    missing = Event.members.keys() - save(path, tries=1500)
    print(f"Saved {path}. Kinds of event that it lacks: {', '.join(sorted(missing)) or 'none'}")
