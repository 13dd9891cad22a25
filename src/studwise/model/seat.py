"""Who is asking."""

from typing import Literal

from studwise.model.value import Id, Name, value

Role = Literal["gm", "player", "spectator"]


@value
class Seat:
    id: Id
    name: Name
    role: Role
    figures: frozenset[Id] = frozenset()
    """The heroes that a player has picked."""


GM = Seat("gm", "GM", "gm")
BOTS = Seat("bots", "The bots", "gm")
