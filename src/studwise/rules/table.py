"""The GM's overruling, and standing orders."""

from studwise.errors import Refused
from studwise.model.commands import Order
from studwise.model.commands.table import Overrule, SetOrders
from studwise.model.events.figures import OrdersGiven
from studwise.rules.act import Act, rule


@rule(Overrule)
def overrule(act: Act, command: Overrule) -> None:
    if isinstance(command.command, Overrule):
        raise Refused("Overruling once is enough")
    about = [command.command.figure] if isinstance(command.command, Order) else []
    act.tell("The GM overrules the rules.", *about, kind="gm")
    act.overruled = True
    act.do(command.command)


@rule(SetOrders)
def set_orders(act: Act, command: SetOrders) -> None:
    act.emit(OrdersGiven(act.figure(command.figure).id, command.orders))
