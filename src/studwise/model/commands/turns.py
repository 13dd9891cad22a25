"""Commands that pass time (A1)."""

from studwise.model.commands.base import Command, Order
from studwise.model.value import Id, tagged


@tagged
class StartEncounter(Command):
    """Roll initiative. The heroes and the foes that they have met take part, and any `others`."""

    others: tuple[Id, ...] = ()


@tagged
class EndEncounter(Command):
    pass


@tagged
class EndTurn(Order):
    pass
