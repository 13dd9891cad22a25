"""Commands that pass time (A1)."""

from studwise.model.commands.base import Command, Order
from studwise.model.value import tagged


@tagged
class StartEncounter(Command):
    """Roll initiative."""


@tagged
class EndEncounter(Command):
    pass


@tagged
class EndTurn(Order):
    pass
