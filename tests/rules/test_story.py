"""Triggers, goals and checks, and a table with no GM."""

import pytest

from studwise.board.pieces import Box
from studwise.errors import Malformed
from studwise.formats.scenario import export_scenario, read_scenario, read_uploaded_scenario
from studwise.model.commands.fighting import Attack
from studwise.model.commands.movement import Move
from studwise.model.commands.skills import Influence, RollSkill
from studwise.model.commands.story import FireTrigger, Regroup, RemoveTrigger, SetTrigger, TryCheck
from studwise.model.commands.table import Undo
from studwise.model.commands.turns import EndEncounter, EndTurn
from studwise.model.scene import Fixture, Scene
from studwise.model.state import Shelved
from studwise.model.story import Arrival, Check, Then, Trigger, When
from studwise.model.value import replace
from tests.tables import player, refused, table

HALL = ". . a . . . b . . . c" + " ." * 14 + " m . ."
PIA = player("pia")
HIGH = [5] * 30


def story(game=None, **triggers):
    return (game or table(HALL, pia="a")).change_scene(triggers=triggers)


def spot(game, letter):
    return (Box(*game.cell(letter), 1, 1, 1),)


def said(game):
    return [line.text for line in game.log(players=True) if line.kind == "story"]


def test_a_trigger_fires_once_and_undo_winds_it_back():
    game = table(HALL, pia="a")
    story(game, here=Trigger(When(reach=spot(game, "b")), Then(say="Here!", bricks=3)))
    for letter in "cbab":
        game.play(Move("pia", game.pose(letter)))
    assert (said(game), game.state.stock["heroes"]) == (["Here!"], 13)
    for _ in range(3):
        game.play(Undo())
    assert not game.state.scene.triggers["here"].fired


def test_v1_players_see_goals_and_never_triggers():
    game = story(
        first=Trigger(When(bricks=99), Then(say="SECRET"), goal="Gather", hint="Smash"),
        later=Trigger(When(after=("first",), bricks=999), goal="SECRET goal"),
    )
    assert "SECRET" not in repr(game.view(PIA))
    game.play(FireTrigger("first"))
    assert [(goal.id, goal.done) for goal in game.view(PIA).story.goals] == [
        ("first", True),
        ("later", False),
    ]


def test_triggers_chain_within_one_command_in_any_order():
    game = story(end=Trigger(When(after=("begin",)), Then(say="The end", win=True)), begin=Trigger())
    game.play(Move("pia", game.pose("b")))
    assert game.view(PIA).story.victory == "The end"


@pytest.mark.parametrize(("either", "fires"), [(False, False), (True, True)])
def test_all_conditions_or_either(either, fires):
    game = story(it=Trigger(When(either=either, bricks=5, round=3)))
    game.play(Move("pia", game.pose("b")))
    assert game.state.scene.triggers["it"].fired is fires


def test_writing_a_trigger_does_not_set_it_off():
    game = table(HALL, pia="a")
    game.play(SetTrigger(Trigger(then=Then(win=True))))
    assert game.state.victory is None


def test_a_trigger_must_name_things_that_exist():
    game = story(
        table(HALL, pia="a", boss="m"), one=Trigger(When(bricks=99)), two=Trigger(When(after=("one",)))
    )
    with refused(None, "did you mean 'boss'"):
        game.play(SetTrigger(Trigger(When(defeat=("bos",)))))
    with refused(None, "waits for this trigger"):
        game.play(RemoveTrigger("one"))
    with refused(None, "Only the GM"):
        game.play(RemoveTrigger("two"), PIA)


def test_a_trigger_opens_reveals_brings_and_changes_scene():
    game = table(HALL, pia="a", boss="m").change("boss", hidden=True)
    game.change_scene(fixtures={"door": Fixture("door", "door", "Door", locked=True)})
    game.restart(
        replace(
            game.state,
            shelf={"next": Shelved(Scene("next", "Next", triggers={"hi": Trigger(then=Then(say="Hello"))}))},
        )
    )
    arrival = Arrival("minion", game.pose("c"), 2, "Guard")
    story(
        game,
        alarm=Trigger(When(bricks=99), Then(reveal=("boss",), open=("door",), bring=(arrival,), fight=True)),
        leave=Trigger(When(bricks=99), Then(scene="next")),
    )
    game.play(FireTrigger("alarm"))
    assert game.state.scene.fixtures["door"].open
    assert game.figure("Guard 2").bot
    assert len(game.state.encounter.order) == 4
    game.play(FireTrigger("leave"))
    assert (game.state.scene.id, said(game)[-1]) == ("next", "Hello")


def test_a_check_is_offered_until_it_is_passed():
    game = table(HALL, pia="a")
    game.change_scene(checks={"fix": Check("Fix it", "build", 20, spot(game, "b"))})
    story(game, fixed=Trigger(When(passed=("fix",)), Then(points=2)))
    with refused("A6", "marked place"):
        game.play(TryCheck("pia", "fix"), PIA)
    game.play(Move("pia", game.pose("b")))
    game.faces(*[2] * 6).play(TryCheck("pia", "fix"), PIA)
    assert "fix" in game.view(PIA).story.checks
    game.faces(*HIGH).play(TryCheck("pia", "fix"), PIA)
    assert game.view(PIA).story.checks == {}
    assert game.figure("pia").sheet.character_points == 7


def test_a_called_check_can_hurt():
    game = table(HALL, pia="a").change_scene(checks={"duck": Check("Duck", "acrobat", 30, offered=False)})
    story(game, beam=Trigger(then=Then(check="duck")), ouch=Trigger(When(failed=("duck",)), Then(damage=4)))
    game.play(Move("pia", game.pose("b")))
    assert game.figure("pia").damage == 4


def test_influence_can_end_a_fight():
    game = table(HALL, oma="a", minion="b").change("minion", bot=True).in_turns()
    story(game, won_over=Trigger(When(influence=("minion",)), Then(calm=("minion",))))
    game.faces(5, 5, 5, 5, 2, 2, 5, 5, 5, 5, 2, 2).play(Influence("oma", "minion"))
    assert game.state.encounter is None


def test_a1_initiative_starts_when_a_bot_sees_a_hero_close_by():
    game = table(HALL, pia="a", minion="m").change("minion", bot=True)
    game.play(Move("pia", game.pose("b")))
    assert game.state.encounter is None
    game.play(Move("pia", game.pose("c")))
    assert set(game.state.encounter.order) == {"pia", "minion"}
    game.play(EndEncounter())
    assert game.state.encounter is None


def test_a_peaceful_figure_fights_only_once_attacked():
    game = table(HALL, pia="a", boss="c").change("boss", bot=True, peaceful=True)
    game.play(Move("pia", game.pose("b")))
    game.play(RollSkill("boss", "acrobat"))
    assert game.state.encounter is None
    game.play(Attack("pia", "boss", "Blaster"))
    assert "boss" in game.state.encounter.order


def test_a5_the_fallen_get_up_after_a_fight_and_players_may_rest():
    game = table(HALL, pia="a", zee="b", minion="c").in_turns()
    game.change("minion", bot=True, damage=8).change("zee", damage=27, out="knocked_apart")
    with refused("A5", "middle of a fight"):
        game.play(Regroup(), PIA)
    game.faces(*HIGH).play(Attack("pia", "minion", "Blaster"))
    assert (game.figure("zee").out, game.figure("zee").body_left) == (None, 7)
    game.play(Regroup(), PIA)
    assert game.figure("zee").body_left > 7


def test_after_a_defeat_the_heroes_try_again_from_where_the_fight_began():
    game = table(HALL, pia="a", minion="m").change("minion", bot=True).change("pia", damage=21)
    game.play(Move("pia", game.pose("c")))
    game.change("pia", pose=game.pose("b")).in_turns("minion", "pia")
    game.faces(*HIGH).play(Attack("minion", "pia", "Heavy blaster"))
    assert game.view(PIA).story.defeat
    game.play(Regroup(), PIA)
    assert (game.figure("pia").damage, game.figure("pia").pose) == (0, game.pose("c"))
    assert game.state.encounter


def test_with_a_gm_running_the_foes_rest_is_the_gms_to_give():
    with refused("A5", "the GM says"):
        table(HALL, pia="a", minion="m").play(Regroup(), PIA)


def test_turns_end_when_the_bots_have_lost_the_heroes():
    game = table(HALL.replace("c . .", "c # #"), pia="a", minion="m").change("minion", bot=True).in_turns()
    for _ in range(6):
        game.play(EndTurn(game.state.encounter.current))
    assert game.state.encounter is None


def test_triggers_survive_an_export():
    state = read_scenario("scrapyard")
    again = read_uploaded_scenario(export_scenario(state), "yard.studwise")
    assert again.scene.triggers == state.scene.triggers
    assert again.scene.fight_starts == state.scene.fight_starts


@pytest.mark.parametrize(
    ("trigger", "cause"),
    [
        ('when = { defaet = "foes" }', "when.defaet: no such key; did you mean 'defeat'"),
        ('when = { after = "gaol" }', "when.after: there is no trigger 'gaol'; did you mean 'goal'"),
        ('then = { bring = "minoin" }', "there is no foe 'minoin'; did you mean 'minion'"),
        ('then = { scene = "away" }', "there is no other scene 'away'"),
        ("when = { reach = [1, 2, 3] }", "this needs the scene to have a map"),
    ],
)
def test_a_mistake_in_a_file_is_named(trigger, cause):
    with pytest.raises(Malformed, match=cause):
        read_uploaded_scenario(f"[scenes.a.triggers.goal]\n{trigger}".encode(), "mine.toml")
