"""What the heroes come to know of an explored scene (V2)."""

from studwise.board.board import Board
from studwise.board.pieces import Box
from studwise.board.pose import Cell
from studwise.board.survey import NOWHERE, square_of
from studwise.model.events.scenery import SceneEvent
from studwise.model.pieces import Pieces
from studwise.model.scene import Marks, Scene, painted
from studwise.model.value import replace, tagged


@tagged
class Looked(SceneEvent):
    added: Pieces = ()
    removed: tuple[int, ...] = ()
    ground: tuple[Cell, ...] = ()
    extent: Box | None = None
    """What the remembered model has to hold for the new ground to be on its table."""
    marks: Marks | None = None
    """None where they are as remembered."""

    def change(self, scene: Scene) -> Scene:
        assert scene.seen is not None
        seen = scene.seen
        if self.extent:
            seen = seen.widened(self.extent) if scene.seen_ground else Board.of(size=self.extent)
        seen = seen.changed(self.added, self.removed)
        if self.marks:
            seen = painted(seen, self.marks.hazards.values())
        squares: dict[str, list[Cell]] = {}
        for cell in self.ground:
            squares.setdefault(square_of(cell), []).append(cell)
        grown = {name: scene.seen_ground.get(name, NOWHERE).union(cells) for name, cells in squares.items()}
        marks = self.marks or scene.seen_marks
        return replace(scene, seen=seen, seen_ground=scene.seen_ground | grown, seen_marks=marks)
