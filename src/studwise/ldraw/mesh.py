"""A part flattened to triangles."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from studwise.ldraw.syntax import INHERITED, Drawing, Floats, Ints, parse, part_key

# The library's primitives for a stud, and for the tubes that grip studs from below.
STUD = re.compile(r"(8/|48/)?stud(|a|2|2a|6|6a|9|10|13|14|15|17|17a|26|el|p01|xa|2?-logo\d?)")
_OPEN_STUD = re.compile(r"stud(2|2a|6|6a|9|17|17a)$")
_TUBE = re.compile(r"(8/|48/)?stud(3|4|12|16|18|21|22|23).*")
_PER_TRIANGLE = ("triangles", "colours", "on_stud", "inner")


@dataclass(frozen=True, slots=True)
class Mesh:
    """In the part's own LDraw units, where −Y is up."""

    triangles: NDArray[np.float32]
    """Counter-clockwise from outside, if the part's files say which side that is."""
    colours: NDArray[np.int32]
    on_stud: NDArray[np.bool_]
    """Which triangles belong to studs that do not point up."""
    inner: NDArray[np.bool_]
    """Which triangles belong to the tubes underneath."""
    stud_matrices: Floats = field(default_factory=lambda: np.zeros((0, 3, 4)))
    hollow: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, bool))
    """Which studs are open."""

    @property
    def studs(self) -> NDArray[np.float32]:
        """The centre of each top stud's base. Top studs are not among the triangles."""
        return self.stud_matrices[:, :, 3].astype(np.float32)


def mesh_of(text: str) -> Mesh:
    """A custom part's own triangles, without what it takes from the library."""
    return assemble(parse(text, "custom part"), lambda name: None)


def points_up(matrices: Floats) -> NDArray[np.bool_]:
    """Which of these placements leave a stud upright and of about its own size."""
    upright = (np.abs(matrices[:, :, 1] - (0, 0.75, 0)) < (0.02, 0.27, 0.02)).all(axis=1)
    return np.asarray(upright & (np.abs(np.linalg.norm(matrices[:, :, 0], axis=1) - 1) < 0.1))


def compose(outer: Floats, inner: Floats) -> Floats:
    """3 × 4 matrices, broadcast: `inner` is applied first."""
    result = outer[..., :3] @ inner
    result[..., 3] += outer[..., 3]
    return result


def inherited(own: NDArray[np.integer], outer: Ints) -> Ints:
    return np.where(own == INHERITED, outer, own).astype(np.int64)


def transformed(points: NDArray[np.floating], matrices: Floats) -> Floats:
    """Every point by every matrix: (matrices, points, 3)."""
    return np.asarray(points.reshape(-1, 3) @ matrices[:, :, :3].swapaxes(1, 2) + matrices[:, None, :, 3])


def assemble(drawing: Drawing, find: Callable[[str], Mesh | None]) -> Mesh:
    """A drawing's own faces and those of all that it places. Studs of every direction stay matrices."""
    unmarked = np.zeros(len(drawing.triangles), bool)
    own = Mesh(
        drawing.triangles.astype(np.float32), drawing.triangle_colours.astype(np.int32), unmarked, unmarked
    )
    meshes = [own]
    inverted = np.array(drawing.inverted, bool)
    for file, rows in drawing.rows_by_name().items():
        name = part_key(file)
        matrices = drawing.matrices[rows]
        if STUD.fullmatch(name):
            hollow = np.full(len(rows), bool(_OPEN_STUD.search(name)))
            meshes.append(replace(_EMPTY, stud_matrices=matrices, hollow=hollow))
        elif (child := find(name)) is not None:
            if _TUBE.fullmatch(name):
                child = replace(child, inner=np.ones_like(child.inner))
            meshes.append(_copies(child, matrices, drawing.colours[rows], inverted[rows]))
    return _joined(meshes)


def with_side_studs(mesh: Mesh, solid: Mesh | None, hollow: Mesh | None) -> Mesh:
    """Turns the studs that do not point up into triangles."""
    top = points_up(mesh.stud_matrices)
    meshes = [replace(mesh, stud_matrices=mesh.stud_matrices[top], hollow=mesh.hollow[top])]
    for stud, chosen in ((solid, ~top & ~mesh.hollow), (hollow, ~top & mesh.hollow)):
        if stud is not None and (count := int(chosen.sum())):
            stud = replace(stud, on_stud=np.ones_like(stud.on_stud))
            meshes.append(
                _copies(stud, mesh.stud_matrices[chosen], np.full(count, INHERITED), np.zeros(count, bool))
            )
    return _joined(meshes)


def without_drawn_studs(mesh: Mesh) -> Mesh:
    """Some parts draw notched or cut studs face by face. Those on the top face become ordinary studs."""
    heights = mesh.triangles[:, :, 1].min(axis=1)
    face = heights.min(initial=0) + 4
    above = heights < face - 0.1
    if abs(face) > 0.1 or not above.any() or above.all():
        return mesh
    corners = mesh.triangles[above][:, :, ::2]
    for phase in ((10, 10), (10, 0), (0, 10), (0, 0)):
        centres = ((corners.mean(axis=1) - phase) / 20).round() * 20 + phase
        if 5.9 < np.linalg.norm(corners - centres[:, None], axis=2).max() < 6.2:
            places = {(x, z) for x, z in centres.tolist()} - {(x, z) for x, _, z in mesh.studs.tolist()}
            matrices = np.tile(np.eye(3, 4), (len(places), 1, 1))
            matrices[:, ::2, 3] = np.reshape(sorted(places), (-1, 2))
            body = replace(mesh, **{name: getattr(mesh, name)[~above] for name in _PER_TRIANGLE})
            return _joined(
                [body, replace(_EMPTY, stud_matrices=matrices, hollow=np.zeros(len(places), bool))]
            )
    return mesh


def _copies(mesh: Mesh, matrices: Floats, colours: NDArray[np.int64], inverted: NDArray[np.bool_]) -> Mesh:
    count = len(matrices)
    triangles = transformed(mesh.triangles, matrices).astype(np.float32).reshape(count, -1, 3, 3)
    flipped = inverted ^ (np.linalg.det(matrices[:, :, :3]) < 0)
    triangles[flipped] = triangles[flipped, :, ::-1]
    return Mesh(
        triangles.reshape(-1, 3, 3),
        inherited(mesh.colours, colours[:, None]).astype(np.int32).ravel(),
        np.tile(mesh.on_stud, count),
        np.tile(mesh.inner, count),
        compose(matrices[:, None], mesh.stud_matrices[None]).reshape(-1, 3, 4),
        np.tile(mesh.hollow, count),
    )


def _joined(meshes: list[Mesh]) -> Mesh:
    return Mesh(*(np.concatenate([getattr(mesh, name) for mesh in meshes]) for name in Mesh.__slots__))


_EMPTY = Mesh(np.zeros((0, 3, 3), np.float32), np.zeros(0, np.int32), np.zeros(0, bool), np.zeros(0, bool))
