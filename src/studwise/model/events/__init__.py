"""Everything that can happen in the game, one module to a topic."""

from importlib import import_module
from pkgutil import iter_modules

from studwise.model.events.base import Event

__all__ = ["Event"]

# An event must be defined before any JSON is read.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
