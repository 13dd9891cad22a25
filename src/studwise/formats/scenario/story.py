"""A scene's triggers and checks, with their places written as elsewhere in a scenario."""

from typing import Any

from studwise.board.board import Board
from studwise.formats.scenario.keys import At, Table, keys_of
from studwise.formats.scenario.places import boxes_at, pieces_at, pose_at
from studwise.formats.setting import with_gear
from studwise.model.setting import Setting
from studwise.model.state import State, backstage
from studwise.model.story import MOST_TRIGGERS, Arrival, Check, Then, Trigger, When
from studwise.rules.story.plotting import check_mistakes, trigger_mistakes


def triggers_from(data: Any, board: Board | None, setting: Setting, at: At) -> dict[str, Trigger]:
    triggers = {}
    for id_, entry in _few(data, at).items():
        here = at / id_
        table = here.table(entry, keys_of(Trigger))
        when = _listed(table.get("when", {}), When, here / "when")
        then = _listed(table.get("then", {}), Then, here / "then")
        if "reach" in when:
            when["reach"] = boxes_at(when["reach"], board, here / "when" / "reach")
        if "breach" in when:
            when["breach"] = pieces_at(when["breach"], board, here / "when" / "breach")
        if "gather" in then:
            then["gather"] = boxes_at(then["gather"], board, here / "then" / "gather")
        if "bring" in then:
            arrivals = (here / "then" / "bring").each(then["bring"])
            then["bring"] = [_arrival(arrival, board, place) for place, arrival in arrivals]
        if "gear" in then:
            then["gear"] = with_gear({"gear": then["gear"]}, setting.gear, at.file, (here / "then").key)[
                "gear"
            ]
        triggers[id_] = here.read(table | {"when": when, "then": then}, Trigger)
    return triggers


def checks_from(data: Any, board: Board | None, at: At) -> dict[str, Check]:
    checks = {}
    for id_, entry in _few(data, at).items():
        table = {"text": id_.replace("-", " ").capitalize(), **_listed(entry, Check, at / id_)}
        if "near" in table:
            table["near"] = boxes_at(table["near"], board, at / id_ / "near")
        checks[id_] = (at / id_).read(table, Check)
    return checks


def check_story(state: State, at: At) -> None:
    """Once every scene and figure has been read, each name in a trigger must mean something."""
    for scene in (state.scene.id, *state.shelf):
        there = backstage(state, scene)
        triggers = there.scene.triggers
        mistakes = [("triggers", id_, trigger_mistakes(there, trigger)) for id_, trigger in triggers.items()]
        mistakes += [
            ("checks", id_, check_mistakes(there, check)) for id_, check in there.scene.checks.items()
        ]
        for group, id_, found in mistakes:
            for key, cause in found:
                raise At(at.file, ("scenes", scene, group, id_, *key)).mistake(cause)


def _few(data: Any, at: At) -> Table:
    table = at.table(data)
    if len(table) > MOST_TRIGGERS:
        raise at.mistake(f"a scene can have at most {MOST_TRIGGERS}")
    return table


def _listed(data: Any, kind: type[Any], at: At) -> Table:
    """One name alone needs no brackets."""
    return {
        key: [given] if isinstance(given, str) and getattr(kind, key, None) == () else given
        for key, given in at.table(data, keys_of(kind)).items()
    }


def _arrival(data: Any, board: Board | None, at: At) -> Table:
    table = at.table({"like": data} if isinstance(data, str) else data, keys_of(Arrival))
    if "at" in table:
        table["at"] = pose_at(table["at"], board, at / "at")
    return table
