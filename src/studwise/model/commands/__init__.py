"""Everything that can be asked of the game, one module to a topic."""

from importlib import import_module
from pkgutil import iter_modules

from studwise.model.commands.base import PLAIN, Action, Command, Effort, Errand, Order, Target

__all__ = ["PLAIN", "Action", "Command", "Effort", "Errand", "Order", "Target"]

# A command must be defined before any JSON is read.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
