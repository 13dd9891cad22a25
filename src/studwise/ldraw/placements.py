"""Every part that a model places, as arrays."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from studwise.board.pieces import Kind
from studwise.errors import Malformed
from studwise.ldraw.catalogue import IDENTITY, Found, find
from studwise.ldraw.custom import custom_name, measured, self_contained
from studwise.ldraw.limits import MAX_NUMBER, MAX_TRIANGLES, too_many_triangles
from studwise.ldraw.measure import Surveyor
from studwise.ldraw.mesh import compose
from studwise.ldraw.part import TO_BOARD, PartInfo
from studwise.ldraw.syntax import Floats, Ints, parse, part_key, shown
from studwise.ldraw.tree import Node, Tree, expand


@dataclass(frozen=True, slots=True)
class Placements:
    parts: list[PartInfo]
    which: Ints
    """For each placement, its index in `parts`."""
    matrices: Floats
    """From the part's own axes to LDraw units east, north and up."""
    colours: Ints

    def part(self, row: int) -> PartInfo:
        return self.parts[int(self.which[row])]


class Inventory:
    """Expands a tree into placements, and keeps count of what it meets."""

    def __init__(self, tree: Tree) -> None:
        self.file = tree.source.name
        self.root = tree.root
        self.count = 0
        self.unknown: Counter[str] = Counter()
        self.custom_parts: dict[str, str] = {}
        self.missing: set[str] = set()
        """Files that custom parts use and nobody has."""
        self._surveyor = Surveyor(self.file)
        self._lines = 0

    def placements(self) -> Placements:
        parts, matrices, colours = [], [], []
        for thing, copies in expand(self.root, lambda node: not node.is_part):
            if isinstance(thing, Node) and not thing.is_part and not len(thing.drawing.triangles):
                continue
            if not (np.abs(copies.matrices) <= MAX_NUMBER).all():
                raise Malformed(f"{self.file}: its submodels scale or move a piece far beyond any table")
            info, origin = (
                self._custom(thing, len(copies.colours))
                if isinstance(thing, Node)
                else self._named(thing, len(copies.colours))
            )
            if isinstance(thing, str) or thing.is_part:
                self.count += len(copies.colours)
            # A primitive of edge lines alone takes no space and has nothing to draw.
            if len(info.space) or len(info.studs) or info.kind is Kind.UNKNOWN:
                parts.append(info)
                matrices.append(copies.matrices if origin is IDENTITY else compose(copies.matrices, origin))
                colours.append(copies.colours)
        if not parts:
            raise Malformed(f"{self.file}: the model is empty: it places no pieces, or is not LDraw text")
        which = np.repeat(np.arange(len(parts)), [len(each) for each in colours])
        return Placements(parts, which, TO_BOARD @ np.concatenate(matrices), np.concatenate(colours))

    def _named(self, name: str, copies: int) -> Found:
        return find(name) or self._unknown(name, copies)

    def _unknown(self, name: str, copies: int) -> Found:
        name, nothing = shown(name), np.zeros((0, 2, 3))
        self.unknown[name] += copies
        return Found(
            PartInfo(name, name, Kind.UNKNOWN, "", np.zeros((2, 3)), nothing[:, 0], nothing), IDENTITY
        )

    def _custom(self, node: Node, copies: int) -> Found:
        self._lines += node.lines if node.is_part else len(node.drawing.triangles)
        if self._lines > MAX_TRIANGLES:
            raise too_many_triangles(self.file)
        name = custom_name(node.name, self.custom_parts)
        text = self_contained(node, name, faces_only=not node.is_part)
        # Measured from the text, as it will be when a campaign or an export is opened.
        drawing = parse(text, f"{self.file}, part {name}")
        info = measured(name, drawing, self._surveyor)
        missing = [used for used in set(drawing.names) if not find(part_key(used))]
        if missing and not len(info.space):
            return self._unknown(part_key(node.name), copies)
        self.missing.update(map(shown, missing))
        if len(info.space) or len(info.studs):
            self.custom_parts[name] = text
        return Found(info, IDENTITY)
