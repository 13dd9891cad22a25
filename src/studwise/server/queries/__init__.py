"""What a page can ask of the table without playing a command, one module to a topic."""

from importlib import import_module
from pkgutil import iter_modules

from studwise.server.queries.base import Query

__all__ = ["Query"]

# A query must be defined before any JSON is read.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
