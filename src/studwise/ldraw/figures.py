"""The minifigures that stand in a model."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from studwise.board.pieces import Kind, Piece
from studwise.board.pose import AHEAD, Pose
from studwise.ldraw.part import CELL, PartInfo
from studwise.ldraw.placements import Placements
from studwise.ldraw.syntax import Floats

# The first sort that fits decides.
_HEADGEAR = {
    "helmet": "Helmet",
    "hair": "Hair",
    "crown": "Crown",
    "hood": "Hood|Headdress",
    "cap": "Cap",
    "hat": "",
}
_HELD = {
    "sword": r"Sword|\w*saber|Cutlass|Knife|Dagger",
    "spear": "Spear|Lance|Polearm|Pike|Trident|Harpoon",
    "axe": "Axe|Battleaxe",
    "bow": "Bow|Crossbow",
    "blaster": "Gun|Blaster|Rifle|Pistol|Musket|Loudhailer",
    "tool": "Minifig (?!Shield)",
    "shield": "",
}
_ROLES = {
    "torso": r"Minifig (\w+ )?Torso|Minifig (Standing|Sitting)",
    "head": r"Minifig (\w+ )?Head\b",
    "legs": r"Minifig (\w+ )?(Legs?|Hips and)\b",
    "hand": r"Minifig Hand\b",
}
_NEAR = 200
"""Nothing that a figure wears or holds is further than this from its chest, in LDraw units."""
_ON_BODY = 80
_CHEST = np.array([0, 16, 0, 1])
_GRIP = np.array([0, 0, -10, 1])
_GRIPS_AT_REST = np.array([[-24, 20, -18, 1], [24, 20, -18, 1]])
_MOST_NEARBY = 8


class Minifigure(NamedTuple):
    pose: Pose
    """The nearest to its feet. It may have no footing: a rider's has none."""
    torso: int
    legs: int
    head: int
    headgear: str
    headgear_colour: int
    held: str
    pieces: tuple[Piece, ...]


def minifigures(placements: Placements, pieces: Sequence[Piece], lowest: Floats) -> list[Minifigure]:
    """`lowest` is the height of each placement's underside, in LDraw units."""
    roles = np.array([_role(part) for part in placements.parts])[placements.which]
    figures = []
    taken: set[int] = set()
    for torso, nearby in _gathered(placements.matrices, roles).items():
        rows = [torso, *(row for row in nearby if roles[row] != "gear")]
        found = {roles[row]: row for row in reversed(rows)}
        if not ({"head", "legs"} & found.keys() or "Torso" not in placements.part(torso).title):
            continue
        hands = [placements.matrices[row] @ _GRIP for row in rows if roles[row] == "hand"]
        grips = np.array(hands) if hands else _GRIPS_AT_REST @ placements.matrices[torso].T
        gear = [row for row in nearby if roles[row] == "gear" and row not in taken]
        held = [
            row for row in gear if not _is_flag(placements.part(row)) and _contains(placements, row, grips)
        ]
        hat = found.get("headgear")
        # A plume in the helmet, a flag on the lance, skis on the feet.
        bearers = held + [row for row in rows if roles[row] in ("headgear", "worn", "legs")]
        borne = [row for row in gear if row not in held and _is_borne(placements, row, bearers)]
        taken.update(held, borne)
        figures.append(
            Minifigure(
                _pose(placements.matrices[torso], lowest[rows].min()),
                torso=pieces[torso].colour,
                legs=pieces[found.get("legs", torso)].colour,
                head=pieces[found["head"]].colour if "head" in found else 14,
                headgear="" if hat is None else _sort_of([placements.part(hat)], _HEADGEAR),
                headgear_colour=pieces[torso if hat is None else hat].colour,
                held=_sort_of([placements.part(row) for row in held], _HELD),
                pieces=tuple(pieces[row] for row in rows + held + borne),
            )
        )
    return figures


def _role(part: PartInfo) -> str:
    if not part.title.startswith("Minifig"):
        return "gear" if _is_flag(part) else ""
    if part.kind is not Kind.FIGURE:
        return "gear"
    if part.category == "Minifig Headwear":
        return "headgear"
    return next((role for role, pattern in _ROLES.items() if re.match(pattern, part.title)), "worn")


def _gathered(matrices: Floats, roles: np.ndarray) -> dict[int, list[int]]:
    """For each torso, the body parts that fit it best, and all the gear around it."""
    torsos = np.flatnonzero(roles == "torso").tolist()
    chests = dict(zip(torsos, (matrices[torsos] @ _CHEST).tolist(), strict=True))
    around: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for torso, chest in chests.items():
        for block in itertools.product(
            *({int((at + step) // (2 * _NEAR)) for step in (-_NEAR, _NEAR)} for at in chest)
        ):
            around[block].append(torso)
    gathered: dict[int, list[int]] = {torso: [] for torso in torsos}
    others = np.flatnonzero((roles != "torso") & (roles != ""))
    for row, place in zip(others.tolist(), matrices[others, :, 3].tolist(), strict=True):
        candidates = around[tuple(int(at // (2 * _NEAR)) for at in place)][:500]
        nearest = sorted((math.dist(place, chests[torso]), torso) for torso in candidates)[:_MOST_NEARBY]
        near = [torso for gap, torso in nearest if gap < (_NEAR if roles[row] == "gear" else _ON_BODY)]
        if roles[row] != "gear":
            fits = sorted((_misfit(matrices[torso], place, roles[row]), torso) for torso in near)
            near = [torso for misfit, torso in fits[:1] if misfit < 1]
        for torso in near:
            gathered[torso].append(row)
    return gathered


def _misfit(torso: Floats, place: list[float], role: str) -> float:
    """Under 1 where a part can belong to this torso. Heads and legs are on its spine; hands reach out."""
    across, _, ahead = (place - torso[:, 3]) @ torso[:, :3]
    return math.hypot(across, ahead) / {"hand": 48, "worn": 24}.get(role, 14)


def _is_flag(part: PartInfo) -> bool:
    return part.title.startswith("Flag")


def _is_borne(placements: Placements, row: int, bearers: list[int]) -> bool:
    return any(_contains(placements, bearer, placements.matrices[row, None, :, 3]) for bearer in bearers)


def _contains(placements: Placements, row: int, points: Floats) -> bool:
    matrix, (low, high) = placements.matrices[row], placements.part(row).bounds
    inside = (points - matrix[:, 3]) @ matrix[:, :3]
    return bool(((inside > low - 6) & (inside < high + 6)).all(axis=1).any())


def _sort_of(parts: list[PartInfo], sorts: dict[str, str]) -> str:
    matches = (
        sort for sort, words in sorts.items() for part in parts if re.search(rf"\b({words})\b", part.title)
    )
    return next(matches, "")


def _pose(torso: Floats, underside: float) -> Pose:
    facing = max(AHEAD, key=lambda each: -float(torso[:2, 2] @ AHEAD[each]))
    dx, dy = AHEAD[facing]
    x, y = torso[:2, 3] / CELL[:2]
    return Pose(math.floor(x - dy / 2), math.floor(y + dx / 2), max(0, round(underside / CELL[2])), facing)
