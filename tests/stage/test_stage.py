from io import BytesIO

from PIL import Image

from studwise.ldraw import place

FLOOR = place("91405", 0, 0, 0, 2)
WALL = [place("3010", 2, 12, 1 + 3 * course, 4) for course in range(5)]
ROOF = place("3958", 8, 2, 16, 1)
LOOK = {
    "body": "person",
    "skin": 14,
    "torso": 4,
    "legs": 1,
    "headgear": "cap",
    "headgear_colour": 1,
    "held": "sword",
}
HEADGEAR = ["none", "hair", "cap", "helmet", "space", "hood", "crown", "wizard", "hat", "horns"]
HELD = ["none", "blaster", "wrench", "sabre", "sword", "spear", "bow", "staff", "shield", "torch"]


def figure(x, y, **more):
    return {"id": "pia", "look": LOOK, "ring": "#39f", "pose": [x, y, 1, "N"], **more}


def colour_at(stage, *point):
    return Image.open(BytesIO(stage.page.screenshot())).getpixel(tuple(map(int, stage.spot(*point))))[:3]


def test_pieces_have_their_colours_and_go_when_removed(stage):
    stage.show([FLOOR, *WALL])
    red, green, _ = colour_at(stage, 4, 12, 14.5)
    assert red > 3 * green
    stage.run("stage.changePieces([], given)", [WALL[0].id, WALL[4].id])
    assert stage.get("stage.stats().pieces") == 4
    assert colour_at(stage, 4, 12, 14.5)[1] > green * 2
    assert stage.pick(4, 12, 11.5)["piece"] == WALL[3].id


def test_draw_calls_follow_kinds_of_part_and_not_pieces(stage):
    stage.show([FLOOR, *WALL])
    stage.run("stage.orbit(1)")
    few = stage.get("stage.stats().calls")
    stage.show([FLOOR, *(place("3010", x, y, 1, y % 5) for x in (0, 4, 8, 12) for y in range(16))])
    stage.run("stage.orbit(1)")
    assert stage.get("stage.stats().calls") <= few + 1


def test_picking_tells_the_piece_the_face_and_where_to_stand(stage):
    stage.show([FLOOR, *WALL])
    top, side, table = stage.pick(7.5, 3.5, 1), stage.pick(3.5, 12, 5.5), stage.pick(18.5, 8.5, 0)
    assert (top["piece"], top["cell"], top["normal"], top["surface"]) == (
        FLOOR.id,
        [7, 3, 0],
        [0, 0, 1],
        [7, 3, 1],
    )
    assert (side["piece"], side["normal"], side["surface"]) == (WALL[1].id, [0, -1, 0], [3, 12, 16])
    assert (table["piece"], table["surface"]) == (None, [18, 8, 0])
    assert stage.get("stage.pick(1, 1)") is None


def test_a_mirrored_piece_still_faces_outward(stage):
    stage.show([FLOOR, WALL[0]])
    stage.run("pieces[1].shape.transform[0] *= -1; stage.changePieces([pieces[1]], [])")
    assert stage.pick(3.5, 12, 2.5)["cell"] == [3, 12, 2]


def test_a_click_taps_and_a_drag_orbits(stage):
    stage.show([FLOOR])
    stage.run("stage.setFigures([given])", figure(4, 4))
    stage.page.mouse.click(*stage.spot(5, 4.5, 7))
    before = stage.spot(0, 0, 0)
    stage.page.mouse.down()
    stage.page.mouse.move(400, 200, steps=2)
    stage.page.mouse.up()
    assert stage.get("taps.map(tap => tap.figure)") == ["pia"]
    assert stage.spot(0, 0, 0) != before


def test_a_finger_taps(open_stage):
    stage = open_stage(has_touch=True)
    stage.show([FLOOR])
    stage.page.touchscreen.tap(*stage.spot(9.5, 6.5, 1))
    assert stage.get("taps.map(tap => [tap.surface, tap.by])") == [[[9, 6, 1], "touch"]]


def test_a_drag_in_the_editor_keeps_its_height_and_the_view(stage):
    stage.show([FLOOR, *WALL])
    stage.run("stage.setDragMode(true)")
    start = stage.spot(8.5, 2.5, 1)
    stage.page.mouse.move(*start)
    stage.page.mouse.down()
    stage.page.mouse.move(*stage.spot(3.5, 14.5, 1))
    stage.page.mouse.up()
    assert stage.get("drags.at(-1)") == ["end", [8, 2, 1], [3, 14, 1]]
    assert stage.spot(8.5, 2.5, 1) == start


def test_the_keyboard_points_at_every_floor_and_taps(stage):
    stage.show([FLOOR, ROOF])
    stage.run("stage.setFigures([given]); stage.setSelected('pia'); stage.canvas.focus()", figure(7, 6))
    for key in ["Enter", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter", "PageUp", "Enter"]:
        stage.page.keyboard.press(key)
    assert stage.get("taps.map(tap => tap.figure ?? tap.surface)") == ["pia", [9, 4, 1], [9, 4, 17]]


def test_a_roof_is_lifted_off_the_selected_figure_and_put_back(stage):
    stage.show([FLOOR, ROOF])
    stage.run("stage.topView(true); stage.setFigures([given])", figure(10, 5))
    assert stage.pick(11, 5.5, 13)["piece"] == ROOF.id
    stage.run("stage.setSelected('pia')")
    assert stage.pick(11, 5.5, 13)["figure"] == "pia"
    stage.run("stage.setFigures([given])", figure(1, 14))
    assert stage.pick(11, 5.5, 13)["piece"] == ROOF.id
    stage.run("stage.setLevel(10)")
    assert stage.pick(11, 5.5, 13)["piece"] == FLOOR.id


def test_a_name_stays_text(stage):
    stage.run("stage.setFigures([given])", figure(1, 1, tag={"name": "<img src=x>", "bar": 0.5}))
    assert stage.page.locator(".stage-name").text_content() == "<img src=x>"


def test_every_effect_ends_and_then_no_frame_is_drawn(open_stage):
    stage = open_stage(reduced_motion="no-preference")
    stage.show([FLOOR, *WALL])
    stage.run("stage.setFigures([given])", figure(4, 8, smoking=True))
    stage.run("""
        const pia = {figure: "pia"}, wall = {pieces: pieces.slice(1, 4).map(piece => piece.id)};
        stage.setThings([{id: "pile", pieces: [], pose: [9, 9, 1, "N"], pile: {bricks: 9, colours: [4]}}]);
        await Promise.all([
          {kind: "move", who: pia, path: [[4, 8, 1, "N"], [4, 9, 1, "N"], [4, 9, 1, "E"]]},
          {kind: "lunge", from: pia, to: wall}, {kind: "shot", from: pia, to: wall, hit: true},
          {kind: "clang", who: wall}, {kind: "flinch", who: pia}, {kind: "text", who: pia, text: "−4"},
          {kind: "grab", from: {thing: "pile"}, to: pia}, {kind: "flinch", who: {figure: "nobody"}},
          {kind: "burst", who: wall, collapse: pieces.slice(4).map(piece => piece.id)},
        ].map(cue => stage.play(cue)));
    """)
    assert stage.get("stage.stats().pieces") == 1
    assert stage.pick(4.5, 9, 8)["figure"] == "pia"
    stage.run("stage.setPieces(pieces, {snap: true})")
    assert stage.pick(2.2, 12, 14.5)["piece"] == WALL[4].id
    frames = stage.get("stage.stats().frames")
    stage.run("for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame)")
    assert stage.get("stage.stats().frames") == frames


def test_with_reduced_motion_a_burst_takes_no_frames(stage):
    stage.show([FLOOR, *WALL])
    script = """const before = stage.stats().frames;
        await stage.play({kind: "burst", who: {pieces: given}});
        return stage.stats().frames - before"""
    assert stage.run(script, [piece.id for piece in WALL]) == 0
    assert stage.get("stage.stats().pieces") == 1


def test_a_vehicle_carries_its_crew(stage):
    stage.show([FLOOR, place("3031", 0, 0, 0, 14)])
    stage.run(
        """stage.setThings([{id: "cart", pieces: [pieces[1]], pose: [2, 2, 1, "N"]}]);
        stage.setFigures([given]);
        await stage.play({kind: "move", who: {figure: "cart"}, path: [[2, 2, 1, "N"], [10, 2, 1, "N"]]})""",
        figure(2, 2, aboard="cart"),
    )
    assert stage.pick(13.5, 2.2, 2)["thing"] == "cart"
    assert stage.pick(12, 3.5, 7)["figure"] == "pia"


def test_each_pattern_looks_different(stage):
    stage.show([FLOOR])
    cells = [[x, y, 1] for x in range(4, 12) for y in range(4, 12)]
    pictures = {stage.page.screenshot()}
    patterns = "fill dots stripes cross outline abyss lava water trap difficult goal"
    for pattern in patterns.split():
        stage.run("stage.setArea('ground', given)", {"cells": cells, "pattern": pattern, "colour": "#f80"})
        pictures.add(stage.page.screenshot())
    assert len(pictures) == 12


def test_each_look_has_its_own_portrait(stage):
    looks = [LOOK | {"headgear": each} for each in HEADGEAR] + [LOOK | {"held": each} for each in HELD]
    looks += [LOOK | {"body": "droid"}, LOOK | {"body": "skeleton"}]
    portraits = stage.run("return given.map(look => portrait(look, {full: true}))", looks)
    assert len(set(portraits)) == len({str(look) for look in looks})


def test_parts_that_failed_to_load_are_asked_for_again(stage):
    stage.run("window.working = loadParts; window.loadParts = async () => { throw new Error('offline') }")
    stage.show([FLOOR])
    assert stage.get("errors.splice(0)") == ["Error: offline"]
    stage.run("window.loadParts = working; stage.setPieces(pieces)")
    assert stage.get("stage.stats().pieces") == 1


def test_setting_the_same_state_again_draws_no_frame(stage):
    stage.show([FLOOR, *WALL])
    script = """stage.setPieces(pieces); stage.setFigures([given]); stage.setThings([]); stage.setGhost(null);
        stage.setReach([given.pose]); stage.setRoute({path: [given.pose], look: given.look, label: "0"});
        stage.setHighlight({pieces: [pieces[1].id]}); stage.setTeleports([{at: [1, 1, 1], to: [9, 9, 1]}])"""
    stage.run(script, figure(4, 4))
    frames = stage.get("stage.stats().frames")
    stage.run(script, figure(4, 4))
    assert stage.get("stage.stats().frames") == frames


def test_sounds_play_after_a_touch_unless_muted(stage):
    stage.page.mouse.click(5, 5)
    script = """let tones = 0;
        const start = AudioScheduledSourceNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) };
        stage.muted = given;
        for (const sound of ["clatter", "click", "clang", "dice", "zap", "thud", "warp"]) stage.sound(sound);
        return tones"""
    assert stage.run(script, False) > 7
    assert stage.run(script, True) == 0
