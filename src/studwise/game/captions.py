"""Words for the steps that write nothing in the log, so that the GM can find them in the history."""

from collections.abc import Sequence

from studwise.model.events import Event
from studwise.model.events.characters import FigureRemoved
from studwise.model.events.figures import FigureSet, Moved, OrdersGiven
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet, PiecesChanged
from studwise.model.events.workshop import Prepared, SceneAdded, SceneRemoved, StartsSet


def caption(events: Sequence[Event]) -> str:
    """
    >>> caption([LinkSet(1, None)])
    'A teleport is changed.'
    """
    figures = {event.figure.id for event in events if isinstance(event, FigureSet)}
    if len(figures) > 1:
        return f"{len(figures)} figures are set up."
    # A new door is its pieces and then its mark, and the mark says more.
    telling_first = sorted(events, key=lambda event: not isinstance(event, FixtureSet))
    return next(filter(None, map(_words, telling_first)), "A setting is changed.")


def _words(event: Event) -> str:
    match event:
        case Prepared():
            return f"Backstage: {caption(event.events)}"
        case PiecesChanged():
            count = len(event.added or event.removed)
            pieces = "A piece is" if count == 1 else f"{count:,} pieces are"
            return f"{pieces} {'set down' if event.added else 'removed'}."
        case FixtureSet():
            return f"{event.fixture.name} is set up." if event.fixture else "A marked thing is removed."
        case HazardSet():
            return f"{event.hazard.kind.capitalize()} is set up." if event.hazard else "A hazard is removed."
        case FigureSet():
            return f"{event.figure.name} is set up."
    return _PLAIN.get(type(event), "")


_PLAIN: dict[type[Event], str] = {
    FigureRemoved: "A figure is removed.",
    LinkSet: "A teleport is changed.",
    Moved: "A figure is moved.",
    OrdersGiven: "Standing orders are changed.",
    SceneAdded: "A scene is added.",
    SceneRemoved: "A scene is removed.",
    StartsSet: "The starting spots are changed.",
}
