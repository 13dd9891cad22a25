"""Submodels within submodels: resolved, counted, and only then expanded."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from studwise.errors import Malformed
from studwise.ldraw.catalogue import IDENTITY, find, find_exactly
from studwise.ldraw.library import Library
from studwise.ldraw.limits import MAX_DEPTH, MAX_FILES, MAX_PIECES, too_many_pieces
from studwise.ldraw.mesh import compose, inherited
from studwise.ldraw.names import unprefixed, unprinted
from studwise.ldraw.sources import Block, Source, first_block
from studwise.ldraw.syntax import INHERITED, Drawing, Floats, Ints, parse, part_key, shown

_OFFICIAL = re.compile(
    r"^0 +!LDRAW_ORG +(Part|Subpart|Shortcut|(8_|48_)?Primitive)\b.*\b(UPDATE|ORIGINAL)\b", re.M
)


@dataclass(slots=True, eq=False)
class Node:
    """A submodel, or a custom part or a piece of one."""

    name: str
    drawing: Drawing
    uses: dict["Node | str", list[int]]
    """The rows of the drawing that place each thing. A name is the catalogue's, or nobody's."""
    is_part: bool
    pieces: int
    """How many it places, expanded."""
    lines: int
    """Its placements and triangles, expanded right down."""
    depth: int


class Copies(NamedTuple):
    """Everywhere that one thing is placed."""

    matrices: Floats
    colours: Ints


class Tree:
    def __init__(self, source: Source, library: Library | None) -> None:
        self.source = source
        self.library = library
        self.skipped: list[str] = []
        self._nodes: dict[Block, Node] = {}
        self._open: list[Block] = []
        self._resolved: dict[tuple[str, str], Node | str] = {}
        self._from_library = cache(self._library_block)
        self.root = self._node(source.main)
        if any(map(_is_whole_part, self.root.uses)):
            self.root.is_part = False  # Whatever its header says, a file of whole parts is opened as a model.

    def _node(self, block: Block) -> Node:
        if block in self._nodes:
            return self._nodes[block]
        if block in self._open:
            loop = [*self._open[self._open.index(block) :], block]
            raise self._error(f"a submodel loop: {shown(' uses '.join(each.name for each in loop), 200)}")
        if len(self._nodes) >= MAX_FILES:
            raise self._error(f"the model has more than {MAX_FILES:,} submodels")
        self._check_depth(len(self._open))
        self._open.append(block)
        drawing = parse(block.text, block.file, block.first_line)
        self.skipped += [f"{block.file}, line {number}" for number in drawing.skipped[:100]]
        node = self._nodes[block] = self._linked(block, drawing)
        self._open.pop()
        self._check_depth(node.depth)
        return node

    def _linked(self, block: Block, drawing: Drawing) -> Node:
        node = Node(block.name, drawing, {}, is_part=False, pieces=0, lines=len(drawing.triangles), depth=0)
        for name, rows in drawing.rows_by_name().items():
            used = self._resolved.get((block.file, name)) or self._resolve(name, block)
            if name != block.name:
                self._resolved[block.file, name] = used
            if isinstance(used, Node) and not used.lines:
                continue  # Copies of nothing would multiply unseen by the count.
            node.uses.setdefault(used, []).extend(rows)
            if isinstance(used, Node):
                node.depth = max(node.depth, used.depth + 1)
            node.pieces += len(rows) * (used.pieces if isinstance(used, Node) and not used.is_part else 1)
            node.lines += len(rows) * (used.lines if isinstance(used, Node) else 1)
            if node.pieces > MAX_PIECES:
                raise too_many_pieces(self.source.name)
        node.is_part = _is_part(node)
        node.pieces += bool(len(drawing.triangles))
        return node

    def _resolve(self, name: str, within: Block) -> Node | str:
        part = part_key(name)
        block = _embedded(name, within) or _embedded(name, self.source.main)
        if block is within and find(part):
            return part  # A submodel named after the one part that it wraps.
        if block is None and not find_exactly(part):
            block = self.source.beside(name) or self._from_library(part)
        if block is None or (find_exactly(part) and _OFFICIAL.search(block.text, 0, 2000)):
            return part
        node = self._node(block)
        return part if node.is_part and _is_print(part) else node

    def _library_block(self, part: str) -> Block | None:
        text = None if self.library is None or _is_print(part) else self.library.text(part)
        return None if text is None else first_block(text, f"{part}.dat")

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(f"submodels are nested more than {MAX_DEPTH} deep")

    def _error(self, cause: str) -> Malformed:
        return Malformed(f"{self.source.name}: {cause}")


def _embedded(name: str, within: Block) -> Block | None:
    spellings = (name, f"{name}.ldr", name.removesuffix(".ldr"), f"parts/{name}", f"p/{name}")
    return next(filter(None, map(within.siblings.get, spellings)), None)


def _is_print(part: str) -> bool:
    plain = unprefixed(part)
    return unprinted(plain) != plain and find(part) is not None


def _is_part(node: Node) -> bool:
    """A name ending in `.dat` does not say: old submodels have them too."""
    if node.drawing.says_part:
        return True
    if any(map(_is_whole_part, node.uses)):
        return False
    return bool(len(node.drawing.triangles)) or (node.name.endswith(".dat") and bool(node.uses))


def _is_whole_part(used: Node | str) -> bool:
    if isinstance(used, Node):
        return not (used.is_part and used.name.startswith("s/"))
    found = find(used)
    return found.info.category != "Primitive" if found else not used.startswith(("s/", "48/", "8/"))


def expand(root: Node, opened: Callable[[Node], bool]) -> Iterator[tuple[Node | str, Copies]]:
    """Each thing under `root`, once, with all its copies. Only nodes that are `opened` are looked into."""
    waiting: dict[Node | str, list[Copies]] = {root: [Copies(IDENTITY[None], np.array([INHERITED]))]}
    for thing in reversed(_users_last(root, opened, {})):
        batches = waiting.pop(thing)
        copies = batches[0] if len(batches) == 1 else Copies(*map(np.concatenate, zip(*batches, strict=True)))
        yield thing, copies
        if isinstance(thing, Node) and opened(thing):
            rows = [row for rows in thing.uses.values() for row in rows]
            matrices = compose(copies.matrices, thing.drawing.matrices[rows, None]).reshape(-1, 3, 4)
            colours = inherited(thing.drawing.colours[rows, None], copies.colours).ravel()
            end = 0
            for used, rows in thing.uses.items():
                start, end = end, end + len(rows) * len(copies.colours)
                waiting.setdefault(used, []).append(Copies(matrices[start:end], colours[start:end]))


def _users_last(
    thing: Node | str, opened: Callable[[Node], bool], seen: dict[Node | str, None]
) -> dict[Node | str, None]:
    if thing not in seen:
        if isinstance(thing, Node) and opened(thing):
            for used in thing.uses:
                _users_last(used, opened, seen)
        seen[thing] = None
    return seen
