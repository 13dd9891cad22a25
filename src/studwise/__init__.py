"""A rules engine and tabletop for role-playing games played with building bricks.

Names are imported on first use, so that a script that only wants odds does not wait for the rest.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from studwise.library import *  # noqa: F403

_LIGHT = {
    "DieCode": "dice.code",
    "Dice": "dice.roll",
    "Wild": "dice.roll",
    "odds": "dice.odds",
    "Malformed": "errors",
    "Refused": "errors",
}


def __getattr__(name: str) -> Any:
    # `from studwise import rules` asks here first, and must fall through to the subpackage.
    if name != "__all__" and (name.startswith("_") or find_spec(f"{__name__}.{name}")):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LIGHT.get(name, 'library')}"), name)
