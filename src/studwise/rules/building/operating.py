"""Whom a device answers to, and what belongs to it (B5, B7)."""

from studwise.board.gait import Gait
from studwise.model.device import Device
from studwise.model.figure import Figure
from studwise.model.state import State


def operator_of(state: State, figure: Figure) -> Figure | None:
    """None for a character, and for a device that nobody works."""
    operator = state.figures.get(figure.device.operator or "") if figure.device else None
    return operator if operator and not operator.out else None


def devices_of(state: State, figure: Figure) -> list[Figure]:
    """The working devices that move and act on this figure's turn."""
    return [
        other
        for other in state.figures.values()
        if other.device and other.device.operator == figure.id and not other.out
    ]


def whole_of(state: State, figure: Figure) -> Figure:
    """The part that carries the rest. Anything else is its own whole."""
    return state.figures.get(figure.device.part_of or "", figure) if figure.device else figure


def parts_of(state: State, figure: Figure) -> list[Figure]:
    whole = whole_of(state, figure)
    others = (other for other in state.figures.values() if other.device and other.device.part_of == whole.id)
    return [whole, *others]


def device_gait(device: Device, airborne: bool = False) -> Gait:
    return Gait(device.width, device.depth, device.tall, vehicle=True, flies=airborne and device.flies)


def mount_of(state: State, figure: Figure) -> Figure:
    """What moves when a figure is told to: a driver's vehicle, a part's whole, or else the figure itself."""
    carrier = state.figures.get(figure.aboard) if figure.aboard else None
    drives = carrier and carrier.device and (figure.device or carrier.device.operator == figure.id)
    return carrier if carrier and drives else figure
