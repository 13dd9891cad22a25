"""Being near enough to touch something (A2)."""

from studwise.board.boxes import around, boxes_of
from studwise.board.gait import body
from studwise.board.pieces import Box, Piece
from studwise.board.pose import Cell, Pose
from studwise.board.sight import FULL_COVER, cover, distance
from studwise.errors import Refused
from studwise.model.figure import Figure
from studwise.model.scene import Fixture, FixtureKind, Scene
from studwise.model.setting import Setting
from studwise.rules.act import Act
from studwise.rules.building.operating import device_gait

Place = Pose | Cell | Box | Piece


class TooFar(Refused):
    """A refusal that walking closer would mend."""

    def __init__(self, reason: str, rule: str | None, target: Place, studs: float) -> None:
        super().__init__(reason, rule)
        self.target = target
        self.studs = studs


def touch(setting: Setting) -> int:
    return setting.fight.ranges[0].studs or 0


def bulk(figure: Figure) -> float:
    """How far a device reaches out from its centre, where a figure has next to no depth."""
    return max(figure.device.width, figure.device.depth) / 2 if figure.device else 0


def touch_of(setting: Setting, figure: Figure) -> float:
    return touch(setting) + bulk(figure)


def spot_of(figure: Figure) -> Pose | Box | None:
    """What distances to a figure are measured to: its centre, or the nearest side of a device."""
    return body(figure.pose, device_gait(figure.device)) if figure.device and figure.pose else figure.pose


def within_touch(act: Act, figure: Figure, target: Place | None, name: str, rule: str = "A2") -> None:
    """Without a board, the people at the table have seen to it."""
    if figure.pose is None or target is None or act.overruled:
        return
    studs = touch_of(act.setting, figure)
    if distance(figure.pose, target) > studs:
        raise TooFar(f"{figure.name} is too far away to touch {name}", rule, target, studs)
    if cover(act.board, figure.pose, target) == FULL_COVER:
        raise TooFar(f"Something is between {figure.name} and {name}", rule, target, studs)


def fixture_box(scene: Scene, fixture: Fixture) -> Box | None:
    pieces = scene.board.pieces if scene.board else {}
    boxes = [box for id_ in fixture.pieces if id_ in pieces for box in boxes_of(pieces[id_])]
    return around(boxes) if boxes else None


def fixture_at(scene: Scene, target: str | Cell, kind: FixtureKind | None = None) -> Fixture | None:
    """The fixture with that id, or with a piece in that cell."""
    if isinstance(target, str):
        found = scene.fixtures.get(target)
    elif scene.board and (piece := scene.board.piece_at(target)):
        found = next((fixture for fixture in scene.fixtures.values() if piece.id in fixture.pieces), None)
    else:
        return None
    return found if found and kind in (None, found.kind) else None
