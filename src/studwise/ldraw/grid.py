"""Where the grid lies in a model (G1)."""

import itertools
from dataclasses import replace

import numpy as np

from studwise.ldraw.mesh import transformed
from studwise.ldraw.part import CELL, TO_BOARD, distinct_rows
from studwise.ldraw.placements import Placements
from studwise.ldraw.syntax import Floats

_FEWEST_TO_LEVEL = 6
"""A handful of pieces at an angle is taken to be meant."""
_MOST_VOTES = 16_000_000
_TURNS = np.array(
    [np.linalg.matrix_power([[0, 0, 1], [0, 1, 0], [-1, 0, 0]], turns) for turns in range(4)], float
)


def levelled(placements: Placements) -> Placements | None:
    """The model set square, if it is tilted or turned as a whole."""
    linear = placements.matrices[:, :, :3]
    weights = np.array([1 + len(part.studs) for part in placements.parts])[placements.which]
    as_it_lies = weights[_is_square(linear)].sum()
    if as_it_lies > 0.2 * weights.sum():
        return None
    # Mirrors and scaled primitives cannot say which way the model lies.
    rigid = (np.abs(linear @ linear.swapaxes(1, 2) - np.eye(3)).max(axis=(1, 2)) < 0.02) & (
        np.linalg.det(linear) > 0
    )
    if not rigid.any():
        return None
    _, group = distinct_rows(linear[rigid].reshape(-1, 9).round(2))
    commonest = linear[rigid][group == np.bincount(group, weights[rigid]).argmax()].mean(axis=0)
    # Of the four ways to stand the commonest piece upright, the one that turns the model least.
    correction = max(TO_BOARD @ _TURNS @ np.linalg.inv(commonest), key=np.trace)
    square = _is_square(correction @ linear)
    if square.sum() < _FEWEST_TO_LEVEL or weights[square].sum() < max(0.3 * weights.sum(), 4 * as_it_lies):
        return None
    return replace(placements, matrices=correction @ placements.matrices)


def _is_square(linear: Floats) -> np.ndarray:
    return np.asarray(np.abs(linear - linear.round()).max(axis=(1, 2)) < 0.005)


def grid_corner(placements: Placements) -> Floats:
    """A corner of the grid on which the most upright studs stand at the centre of a cell's floor."""
    upright = np.abs(placements.matrices[:, :, 1] - (0, 0, -1)).max(axis=1) < 0.005
    # Pieces a whole number of cells apart vote alike, so each such set is worked out once.
    if not upright.any():
        return np.zeros(3)
    matrices = placements.matrices[upright]
    matrices[:, :, 3] %= CELL
    rows, group = distinct_rows(
        np.column_stack([placements.which[upright], matrices.reshape(-1, 12).round(5)])
    )
    copies = np.bincount(group)
    offsets, weights = [], []
    parts, starts = np.unique(rows[:, 0], return_index=True)
    for part, (start, end) in zip(parts, itertools.pairwise([*starts, len(rows)]), strict=True):
        studs = placements.parts[int(part)].studs
        every = 1 + len(studs) * len(rows) // _MOST_VOTES
        offsets.append(transformed(studs[::every], rows[start:end, 1:].reshape(-1, 3, 4)).reshape(-1, 3))
        weights.append(np.repeat(copies[start:end] * every, len(studs[::every])))
    return _commonest(np.concatenate(offsets) - (10, 10, 0), np.concatenate(weights))


def _commonest(offsets: Floats, weights: Floats) -> Floats:
    """Votes are counted to a fifth of a unit, with their neighbours, as files round their numbers."""
    if not len(offsets):
        return np.zeros(3)
    bins = (CELL * 5).astype(int)
    index = np.ravel_multi_index(tuple((offsets * 5).round().astype(np.int64).T), tuple(bins), mode="wrap")
    votes = np.bincount(index, weights, minlength=bins.prod())
    voted = np.flatnonzero(votes)
    places = np.array(np.unravel_index(voted, tuple(bins)))
    support = votes[voted] * 0.001
    for step in itertools.product((-1, 0, 1), repeat=3):
        support += votes[
            np.ravel_multi_index(tuple(places + np.array(step)[:, None]), tuple(bins), mode="wrap")
        ]
    best = support.argmax()
    centre = places[:, best] / 5
    errors = (offsets[index == voted[best]] - centre + CELL / 2) % CELL - CELL / 2
    return np.asarray(centre + np.median(errors, axis=0))
