import json
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest

from studwise.ldraw.catalogue import part_info, search
from studwise.ldraw.drawing import meshes
from studwise.ldraw.library import Library

LIBRARY = Path(__file__).parents[3] / "shared" / "ldraw" / "complete.zip"


def unpacked(region):
    """Each triangle's corners, and their normals."""
    indices = np.frombuffer(b64decode(region["indices"]), "<u4").reshape(-1, 3)
    positions = np.frombuffer(b64decode(region["positions"]), "<f4").reshape(-1, 3)
    normals = np.frombuffer(b64decode(region["normals"]), "i1").reshape(-1, 3) / 127
    return positions[indices].astype(float), normals[indices]


def regions(name, custom=None, library=None):
    return {
        each["colour"]: unpacked(each) for each in meshes([name], custom, library)["parts"][name]["regions"]
    }


def triangles(name, custom=None, library=None):
    return np.concatenate([corners for corners, _ in regions(name, custom, library).values()])


def volume(corners):
    """Negative if the triangles face inward."""
    return np.linalg.det(corners).sum() / 6


def outline(corners, axis, bounds):
    """Which points of a grid the triangles cover, seen along an axis."""
    flat = np.delete(corners, axis, axis=2)
    low, high = np.delete(bounds, axis, axis=1)
    shares = (np.mgrid[:24, :24].reshape(2, -1).T + np.array([0.47, 0.53])) / 24
    to_point = (low + shares * (high - low))[:, None, None] - flat
    edges = np.roll(flat, -1, axis=1) - flat
    sides = edges[..., 0] * to_point[..., 1] - edges[..., 1] * to_point[..., 0]
    return ((sides > 0).all(axis=2) | (sides < 0).all(axis=2)).any(axis=1)


@pytest.fixture(scope="module")
def library():
    if not LIBRARY.exists():
        pytest.skip("needs the LDraw library at ../shared/ldraw/complete.zip")
    library = Library(LIBRARY)
    yield library
    library.close()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("3001", 80 * 40 * 24),
        ("2420", 3 * 20 * 20 * 8),
        ("3040b", 20 * (40 * 24 - 20 * 20 / 2)),
        ("3665a", 20 * (40 * 24 - 20 * 20 / 2)),
        ("3297", 80 * (60 * 24 - 40 * 20 / 2)),
        ("3045", 40 * 40 * 4 + 20 * (40**2 + 20**2 + 40 * 20) / 3),
        ("2450", 8 * (60 * 60 - 40 * 40 / 2)),
    ],
)
def test_bricks_slopes_and_wedges_have_their_real_volume(name, expected):
    assert volume(triangles(name)) == pytest.approx(expected)


def test_a_plain_brick_is_twelve_flat_triangles_and_its_studs():
    [(corners, normals)] = regions("3004").values()
    assert len(corners) == 12
    assert (np.abs(normals).max(axis=2) == 1).all()
    assert meshes(["3004"])["parts"]["3004"]["studs"] == [-10, 0, 0, 10, 0, 0]


def test_a_round_brick_is_shaded_round():
    corners, normals = (each.reshape(-1, 3) for each in regions("3941")[16])
    on_side = (normals[:, 1] == 0) & (np.hypot(corners[:, 0], corners[:, 2]) > 19)
    assert on_side.any()
    assert normals[on_side][:, [0, 2]] == pytest.approx(corners[on_side][:, [0, 2]] / 20, abs=0.1)


@pytest.mark.parametrize(("name", "axis"), [("3307", 2), ("60596", 2), ("6020", 1), ("3185", 2), ("6015", 2)])
def test_arches_frames_ladders_fences_and_tyres_are_seen_through(name, axis):
    assert 0.15 < outline(triangles(name), axis, part_info(name).bounds).mean() < 0.85


def test_a_window_with_glass_has_a_clear_pane():
    assert set(regions("60592c01")) == {16, 47}
    assert meshes([])["colours"]["47"][1] < 1


def test_an_unknown_part_is_a_chequered_cube():
    assert len(regions("no such part")) == 2
    assert volume(triangles("no such part")) == pytest.approx(20**3)


def test_a_custom_part_keeps_its_colours_and_shows_from_both_sides():
    found = regions("flag", {"flag": "0 Flag\n4 4 0 0 0 40 0 0 40 20 0 0 20 0\n3 16 0 0 0 0 -9 0 9 0 0\n"})
    assert set(found) == {4, 16}
    assert set(found[4][1][..., 2].ravel()) == {-1, 1}


def test_common_parts_face_outward_and_keep_to_their_bounds():
    common = search(limit=400)
    json.dumps(meshes(info.name for info in common), allow_nan=False)
    for info in common:
        corners = triangles(info.name)
        assert volume(corners) > 0, info.title
        assert (corners > info.bounds[0] - 5).all() and (corners < info.bounds[1] + 5).all(), info.title


def test_own_shapes_have_nearly_the_outlines_of_the_true_ones(library):
    likeness = {}
    for info in search(limit=150):
        own, true = triangles(info.name), triangles(info.name, library=library)
        alike = [outline(own, axis, info.bounds) == outline(true, axis, info.bounds) for axis in range(3)]
        likeness[info.title] = np.mean(alike)
    assert np.mean(list(likeness.values())) > 0.93
    assert min(likeness.values()) > 0.6, min(likeness, key=likeness.get)


def test_true_shapes_leave_out_hidden_tubes_but_not_feet(library):
    assert len(triangles("3001", library=library)) < 40
    assert triangles("6141", library=library)[..., 1].max() == 8
