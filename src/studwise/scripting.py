"""The game as a script meets it: arguments are checked, and taken as they were meant."""

from studwise.board.pose import Cell, Facing, Pose
from studwise.errors import Malformed, Refused
from studwise.formats.toml import did_you_mean
from studwise.game import game
from studwise.game.journal import Entry
from studwise.game.slips import fitted, is_id, understood
from studwise.model.commands import PLAIN, Command, Effort, Target
from studwise.model.figure import Figure, Who
from studwise.model.offers import Offer, Plan
from studwise.model.seat import GM, Seat
from studwise.model.view import View


class Game(game.Game):
    """A game in progress. A figure's name will do for its id, and a tuple for a Pose or a Cell."""

    def play(self, command: Command, seat: Seat = GM, command_id: str | None = None) -> Entry:
        return super().play(understood(self.state, command), _checked(seat), command_id)

    def figure(self, name: Who) -> Figure:
        figures = self.state.figures
        id_ = fitted(self.state, name, Who, "figure")
        if id_ not in figures:
            raise Refused(f"There is no figure {id_!r} here" + did_you_mean(id_, figures))
        return figures[id_]

    def plan(self, who: Who, to: Cell | Pose, facing: Facing | None = None, seat: Seat = GM) -> Plan:
        if isinstance(to, Pose):
            facing = facing or to.facing
            to = Cell(to.x, to.y, to.h)
        facing = fitted(self.state, facing, Facing | None, "facing")
        return super().plan(who, fitted(self.state, to, Cell, "to"), facing, _checked(seat))

    def offers(self, who: Who, target: Target, effort: Effort = PLAIN, seat: Seat = GM) -> list[Offer]:
        target = fitted(self.state, target, Target, "target")
        if isinstance(target, str) and not is_id(self.state, target):
            raise Refused(f"There is no {target!r} here" + did_you_mean(target, self.state.figures))
        return super().offers(who, target, fitted(self.state, effort, Effort, "effort"), _checked(seat))

    def view(self, seat: Seat = GM) -> View:
        return super().view(_checked(seat))

    def __repr__(self) -> str:
        return f"<Game {self.state.title!r}: {', '.join(self.state.figures)}>"


def _checked(seat: Seat) -> Seat:
    if not isinstance(seat, Seat):
        raise Malformed(
            f'seat: should be like Seat("ann", "Ann", "player", {{"pia"}}), not {repr(seat)[:60]}'
        )
    return seat
