import pytest
from pydantic import TypeAdapter

from studwise import ldraw
from studwise.board.movement import footing
from studwise.board.pieces import Box
from studwise.board.pose import Cell, Facing, Pose
from studwise.errors import Refused
from studwise.formats.scenario import blank_scenario, scene_from_model
from studwise.model.bricks import Pile, Site
from studwise.model.commands import Command
from studwise.model.commands import workshop as do
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.table import Undo
from studwise.model.events import Event
from studwise.model.scene import Hazard, Suggested
from studwise.model.sheet import Look
from studwise.model.value import replace
from studwise.rules.workshop.map_check import check_map, walkable
from studwise.rules.workshop.previews import alike, ghost, selection
from tests.tables import Table, player, refused

N, E, S, W = Facing
EVENTS, COMMANDS = TypeAdapter(tuple[Event, ...]), TypeAdapter(Command)


class Workshop(Table):
    def stroke(self, command):
        """Plays it, checks what holds for every stroke, and gives the ids of the new pieces."""
        before = self.state
        with pytest.raises(Refused, match="Only the GM"):
            self.play(command, player("pia"))
        entry = self.play(COMMANDS.validate_json(COMMANDS.dump_json(command)))
        assert entry.player_lines == ()
        replayed = before
        for event in EVENTS.validate_json(EVENTS.dump_json(entry.events)):
            replayed = event.apply(replayed)
        assert replayed == self.state
        self.play(Undo())
        assert self.state == before
        self.play(command)
        assert all(footing(self.board, figure.pose) for figure in self.state.figures.values())
        return tuple(piece.id for piece in before.scene.board.difference(self.board)[0])

    def put(self, part, x, y, h=1):
        return self.stroke(do.PlacePiece(part, Cell(x, y, h)))

    def lay(self, kind, start, end, **more):
        return self.stroke(do.Lay(kind, Cell(*start), Cell(*end), **more))

    def mark(self, kind, pieces, **changes):
        self.stroke(do.MarkFixture(kind, pieces))
        fixture = replace(list(self.scene.fixtures.values())[-1], **changes)
        self.stroke(do.EditFixture(fixture))
        return fixture

    @property
    def scene(self):
        return self.state.scene

    @property
    def board(self):
        return self.scene.board


@pytest.fixture
def shop():
    return Workshop(blank_scenario("Test", do.Ground(32, 32)))


@pytest.mark.parametrize("kind", ["floor", "room", "thin_wall", "thick_wall", "stairs", "bridge", "crate"])
def test_the_ghost_is_what_the_stroke_lays(shop, kind):
    stroke = do.Lay(kind, Cell(20, 10, 1), Cell(8, 18, 1))
    foreseen = {piece.id for piece in ghost(shop.state, stroke).pieces}
    assert foreseen == set(shop.stroke(stroke)) != set()


def test_a_stroke_goes_round_what_is_there(shop):
    shop.lay("thin_wall", (5, 10, 1), (20, 10, 1))
    crossing = shop.lay("thick_wall", (12, 6, 1), (12, 15, 1))
    assert not set(crossing) & {piece.id for piece in shop.board.pieces_in(Box(5, 10, 1, 16, 1, 18))}
    assert (
        ghost(shop.state, do.Lay("thin_wall", Cell(5, 10, 1), Cell(9, 10, 1))).refusal.reason
        == "That is already built"
    )


def test_rooms_that_share_a_wall_share_its_doorway(shop):
    shop.lay("room", (2, 10, 1), (13, 21, 1))
    shop.lay("room", (13, 10, 1), (24, 21, 1))
    assert Pose(13, 16, 1, E) in walkable(shop.state)


@pytest.mark.parametrize("kind", ["stairs", "ladder"])
@pytest.mark.parametrize("downward", [False, True])
def test_stairs_and_ladders_lead_to_the_top_of_a_wall(shop, kind, downward):
    shop.lay("thick_wall", (5, 25, 1), (20, 25, 1))
    top = Pose(10, 25, 19, N)
    assert top not in walkable(shop.state)
    ends = (10, 11 if kind == "stairs" else 24, 1), top[:3]
    shop.lay(kind, *(ends[::-1] if downward else ends))
    assert top in walkable(shop.state)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (do.Lay("ladder", Cell(9, 9, 1), Cell(9, 10, 1)), "foot of a wall"),
        (do.Lay("room", Cell(9, 9, 1), Cell(10, 20, 1)), "at least 4"),
        (do.Lay("floor", Cell(9, 9, 1), Cell(900, 9, 1)), "off the table"),
        (do.PlacePiece("no-such", Cell(9, 9, 1)), "no part called"),
        (do.PlacePiece("3001", Cell(9, 9, 0)), "in the way"),
        (do.ErasePieces((12,)), "Choose some pieces"),
        (do.PaintHazard("lava", Cell(9, 9, 30), Cell(9, 9, 30)), "no surface"),
        (do.EraseHazard(Cell(9, 9, 1), Cell(9, 9, 1)), "Nothing is painted"),
        (do.RemoveHazard("none"), "no such hazard"),
        (do.UnmarkFixture("none"), "no such thing"),
        (do.UnlinkTile(1), "not linked"),
        (do.RemoveStart(Cell(9, 9, 1)), "no starting spot"),
        (do.AcceptSuggestions(), "suggests nothing"),
    ],
)
def test_a_stroke_that_cannot_be_made_says_why(shop, command, words):
    with pytest.raises(Refused, match=words):
        shop.play(command)
    assert words in ghost(shop.state, command).refusal.reason


def test_figures_and_starting_spots_are_moved_out_of_the_way_unhurt(shop):
    wall = shop.lay("thick_wall", (4, 2, 1), (28, 2, 1))
    assert all(footing(shop.board, start) for start in shop.scene.starts)
    shop.play(Place("pia", Pose(10, 2, 19, N)))
    shop.stroke(do.ErasePieces(wall))
    assert (shop.figure("pia").pose.h, shop.figure("pia").damage) == (1, 0)
    shop.stroke(do.PaintHazard("abyss", Cell(0, 0, 1), Cell(31, 6, 1)))
    assert not any(figure.out for figure in shop.state.figures.values())


def test_piles_rise_onto_new_floor_and_sites_are_not_built_over(shop):
    site = Site("ram", "The ram", "heroes", (), box=Box(20, 20, 1, 4, 6, 9))
    shop.change_scene(piles={"pile": Pile("pile", "Crate", Cell(9, 20, 1), 8)}, sites={"ram": site})
    shop.lay("floor", (8, 19, 1), (12, 22, 1))
    assert shop.scene.piles["pile"].at == Cell(9, 20, 2)
    with refused("B2", "The ram"):
        shop.play(do.Lay("thin_wall", Cell(15, 22, 1), Cell(28, 22, 1)))


def test_pieces_are_turned_painted_and_selected(shop):
    (turned,) = shop.stroke(do.TurnPieces(shop.put("3001", 9, 9)))
    assert shop.board.solid(Cell(9, 12, 1)) and not shop.board.solid(Cell(12, 9, 1))
    shop.stroke(do.PaintPieces((turned,), 47))
    assert shop.board.pieces[turned][5:7] == (47, True)
    assert selection(shop.state, Cell(12, 12, 1), Cell(8, 8, 1)) == [turned]


def test_g5_marks_follow_a_piece_that_is_moved_and_go_with_one_that_is_erased(shop):
    brick = shop.put("3001", 9, 9)
    shop.stroke(do.MarkPieces(brick, solid=False, footing=False, smashable=False))
    assert not shop.board.solid(Cell(9, 9, 1))
    (moved,) = shop.stroke(do.StampPieces(brick, Cell(20, 20, 1), move=True))
    assert shop.scene.smashable == {moved: False} and not shop.board.pieces[moved].footing
    shop.stroke(do.ErasePieces((moved,)))
    assert shop.scene.smashable == {}


def test_m12_a_door_is_solid_just_while_it_is_closed(shop):
    leaf = shop.lay("thin_wall", (8, 9, 1), (11, 9, 1))
    door = shop.mark("door", leaf, open=True, locked=True)
    assert not shop.board.solid(Cell(9, 9, 1))
    with refused("M12"):
        shop.play(do.MarkPieces(leaf, solid=True))
    shop.play(Place("pia", Pose(9, 9, 1, N)))
    shop.stroke(do.UnmarkFixture(door.id))
    assert shop.board.solid(Cell(9, 9, 1)) and shop.scene.fixtures == {}


def test_a_copied_switch_works_the_copied_door_and_none_that_is_gone(shop):
    door = shop.mark("door", shop.put("3010", 8, 9))
    switch = shop.mark("switch", shop.put("3005", 6, 9), works=(door.id,))
    shop.stroke(do.StampPieces((*door.pieces, *switch.pieces), Cell(20, 20, 1), turns=1))
    *_, new_door, new_switch = shop.scene.fixtures.values()
    assert new_switch.works == (new_door.id,) != (door.id,)
    shop.stroke(do.ErasePieces(door.pieces))
    assert door.id not in shop.scene.fixtures and shop.scene.fixtures[switch.id].works == ()
    with pytest.raises(Refused, match="not in this scene"):
        shop.play(do.EditFixture(switch))


def test_a_piece_belongs_to_one_fixture(shop):
    crate = shop.lay("crate", (9, 9, 1), (9, 9, 1))
    shop.mark("loot", crate)
    assert [fixture.name for fixture in shop.scene.fixtures.values()] == ["Chest"]


def test_g3_paint_covers_older_paint_and_goes_with_its_floor(shop):
    floor = shop.lay("floor", (8, 8, 1), (9, 9, 1))
    shop.stroke(do.PaintHazard("lava", Cell(8, 8, 1), Cell(11, 9, 1)))
    trap = do.PaintHazard("trap", Cell(11, 8, 1), Cell(12, 9, 1))
    assert len(ghost(shop.state, trap).cells) == 4
    shop.stroke(trap)
    assert [(len(risk.cells), risk.hidden) for risk in shop.scene.hazards.values()] == [(6, False), (4, True)]
    assert [risk.kind for risk in shop.view(player("pia")).hazards.values()] == ["lava"]
    shop.stroke(do.ErasePieces(floor))
    assert shop.board.hazards == {Cell(10, 8, 1), Cell(10, 9, 1)}
    shop.stroke(do.EraseHazard(Cell(10, 8, 1), Cell(10, 9, 1)))
    (trap,) = shop.scene.hazards.values()
    shop.stroke(do.EditHazard(replace(trap, effect="held")))
    shop.stroke(do.PaintHazard("trap", Cell(20, 20, 1), Cell(20, 20, 1), into=trap.id))
    assert [(len(risk.cells), risk.effect) for risk in shop.scene.hazards.values()] == [(5, "held")]
    shop.stroke(do.RemoveHazard(trap.id))
    assert shop.scene.hazards == {}


def test_t2_linked_tiles_work_and_stay_linked_when_moved(shop):
    (near,), (far,) = shop.put("3068b", 10, 6), shop.put("3068b", 25, 25)
    shop.stroke(do.LinkTiles(near, far))
    (far,) = shop.stroke(do.StampPieces((far,), Cell(4, 28, 1), move=True))
    shop.play(Move("pia", Pose(10, 6, 2, N)))
    assert shop.figure("pia").pose[:2] in ((4, 28), (4, 29))
    shop.stroke(do.LinkTiles(near, far, both_ways=False))
    assert list(shop.scene.links) == [near]
    shop.stroke(do.UnlinkTile(far))
    assert shop.scene.links == {}
    shop.stroke(do.LinkTiles(near, far))
    shop.stroke(do.ErasePieces((far,)))
    assert shop.scene.links == {}


def test_t1_a_tile_that_does_not_qualify_says_why(shop):
    (tile,), (plate,), (other,) = shop.put("3068b", 10, 6), shop.put("3022", 20, 20), shop.put("3068b", 4, 20)
    with refused("T1", "studless"):
        shop.play(do.LinkTiles(tile, plate))
    shop.stroke(do.LinkTiles(tile, other))
    shop.put("3068b", 12, 6)
    with refused("T1", "next to it"):
        shop.play(do.LinkTiles(tile, other))
    assert "The linked tile at 10, 6 does not work" in check_map(shop.state).warnings[0]


def test_starting_spots_are_added_and_removed(shop):
    shop.stroke(do.AddStart(Cell(9, 20, 1), E))
    assert shop.scene.starts[-1] == Pose(9, 20, 1, E)
    shop.stroke(do.RemoveStart(Cell(9, 19, 1)))
    assert len(shop.scene.starts) == 4


def test_a_model_is_dropped_in_with_its_doors(shop):
    hut = ldraw.write_model([ldraw.place("60623", 0, 0, 0, 4), ldraw.place("3001", 5, 0, 0, 1)])
    pieces = shop.stroke(
        do.DropModel(scene_from_model(ldraw.read_upload(hut.encode(), "hut.ldr")), Cell(9, 9, 1), 1)
    )
    (door,) = shop.scene.fixtures.values()
    assert len(pieces) == 2 and door.kind == "door" and door.pieces[0] in pieces


def test_a_model_s_figures_and_liquids_wait_for_the_gm(shop):
    guard, moat = (
        Suggested(Pose(9, 9, 2, S), Look(torso=1)),
        Hazard("moat", "water", frozenset([Cell(20, 20, 1)])),
    )
    shop.change_scene(suggested_figures={"a": guard, "b": guard}, suggested_hazards={"moat": moat})
    assert shop.view().scene.suggested_figures and not shop.view(player("pia")).scene.suggested_figures
    shop.stroke(do.DismissSuggestions(("b",)))
    shop.stroke(do.AcceptSuggestions(like="boss"))
    boss = shop.figure("Boss")
    assert (boss.pose, boss.side, boss.sheet.look.torso) == (Pose(9, 9, 1, S), "foes", 1)
    assert shop.board.water == moat.cells and not shop.scene.suggested_figures


def test_a_model_s_figures_can_be_told_apart(shop):
    shop.change_scene(suggested_figures={str(x): Suggested(Pose(x, 9, 1, S), Look()) for x in (9, 13)})
    shop.stroke(do.AcceptSuggestions(like="boss"))
    assert [shop.figure(name).pose.x for name in ("Boss 1", "Boss 2")] == [9, 13]


def test_a_selection_spreads_to_joined_pieces_of_its_colour_and_sort(shop):
    gate = shop.put("3001", 10, 10) + shop.put("3001", 10, 10, 4) + shop.put("3003", 14, 10, 4)
    shop.put("3020", 10, 10, 7)  # A plate.
    shop.put("3003", 8, 8)  # Only corner to corner.
    shop.stroke(do.PaintPieces(shop.put("3003", 10, 12), 13))
    assert sorted(alike(shop.state, gate[:1])) == sorted(gate)


def test_scenes_and_scenarios_are_described(shop):
    shop.stroke(do.DescribeScene("Cellar", note="Rats", read_aloud="It is dark."))
    shop.stroke(do.DescribeScene(note="", explored=True))
    shop.stroke(do.DescribeScenario(blurb="Short"))
    assert (shop.scene.name, shop.scene.note, shop.scene.read_aloud) == ("Cellar", "", "It is dark.")
    assert shop.scene.seen is not None and (shop.state.title, shop.state.blurb) == ("Test", "Short")


def test_check_my_map(shop):
    shop.lay("thin_wall", (2, 10, 1), (5, 10, 1), bricks=4)
    tower = shop.lay("thick_wall", (10, 20, 1), (13, 20, 1), bricks=6)
    shop.lay("crate", (10, 20, 19), (10, 20, 19))
    shop.lay("thin_wall", (20, 10, 1), (25, 10, 1), bricks=3)
    shop.lay("thin_wall", (20, 11, 1), (25, 11, 1), bricks=5)
    check = check_map(shop.state)
    assert Cell(3, 10, 13) in check.reachable and Cell(12, 20, 19) not in check.reachable
    assert Cell(12, 20, 19) in check.obstructions and Cell(3, 10, 13) not in check.obstructions
    assert Cell(22, 10, 10) in check.ledges
    assert (
        set(tower) <= set(check.machine_only)
        and shop.board.piece_at(Cell(3, 10, 1)).id not in check.machine_only
    )
    assert (check.bricks["In stock"], check.bricks["Props and doors"]) == (10, 8)
    assert check.warnings == ("Walking alone does not get the heroes to: Crate.",)
