"""Commands that run the table itself."""

from dataclasses import field
from typing import Annotated

from annotated_types import Len

from studwise.model.commands.base import Command, Order
from studwise.model.figure import Orders
from studwise.model.rolls import Reply
from studwise.model.value import tagged


@tagged
class Answer(Command):
    question: str
    reply: Reply = field(default=Reply())


@tagged
class Overrule(Command):
    """The GM has a refused command carried out anyway."""

    command: Command


@tagged
class SetOrders(Order):
    orders: Orders


@tagged
class Say(Command):
    """Chat. `/roll 4D+2` rolls, and `/roll 4D+2 = 17` records real dice."""

    text: Annotated[str, Len(1, 2000)]


@tagged
class Undo(Command):
    pass


@tagged
class Redo(Command):
    pass


@tagged
class Rewind(Command):
    """Back to the game as it stood after an entry of the journal."""

    to: int
