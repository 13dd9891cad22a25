"""The whole truth of a campaign at one moment."""

from dataclasses import field

from studwise.errors import Refused
from studwise.model.bricks import Hoard
from studwise.model.commands import Command
from studwise.model.figure import FOES, HEROES, Figure, Who, id_of
from studwise.model.rolls import Question, Reply, Roll
from studwise.model.scene import Scene
from studwise.model.setting import Setting
from studwise.model.story import Trail
from studwise.model.value import Id, Name, Prose, replace, value, without

MOST_SCENES = 100


@value
class Encounter:
    """Initiative (A1)."""

    order: tuple[Id, ...]
    current: Id
    round: int = 1


@value
class Unfinished:
    """An action that waits for answers, with the steps that it has taken so far."""

    command: Command
    rolls: dict[str, Roll]
    replies: dict[str, Reply]
    questions: dict[str, Question]
    """By the step that each holds up."""


@value
class Shelved:
    """A scene that is not being played, with the figures that wait in it."""

    scene: Scene
    figures: dict[Id, Figure] = field(default_factory=dict)


@value
class State:
    title: Name
    setting: Setting
    scene: Scene
    figures: dict[Id, Figure] = field(default_factory=dict)
    shelf: dict[Id, Shelved] = field(default_factory=dict)
    stock: dict[Name, int] = field(default_factory=dict)
    """Bricks, by side (S3)."""
    encounter: Encounter | None = None
    unfinished: tuple[Unfinished, ...] = ()
    asked: dict[str, int] = field(default_factory=dict)
    """Questions put so far, counted per figure so that their ids tell nothing of secret ones."""
    blurb: Prose = ""
    """What the scenario is about, in a line or two."""
    victory: Prose | None = None
    """The closing words, once the adventure is won."""
    trails: dict[Name, dict[Id, Trail]] = field(default_factory=dict)
    """By side, the foes that it has lost sight of in this fight."""
    hoards: dict[Name, Hoard] = field(default_factory=dict)

    def figure(self, who: Who) -> Figure:
        try:
            return self.figures[id_of(who)]
        except KeyError:
            raise Refused("There is no such figure here") from None

    def with_figure(self, figure: Figure) -> "State":
        return replace(self, figures={**self.figures, figure.id: figure})

    @property
    def sides(self) -> list[str]:
        """In any scene, with those that a trigger may yet bring."""
        sides = [HEROES, FOES]
        for shelved in (Shelved(self.scene, self.figures), *self.shelf.values()):
            sides += (figure.side for figure in shelved.figures.values())
            sides += (one.side for trigger in shelved.scene.triggers.values() for one in trigger.then.bring)
        return list(dict.fromkeys(sides))

    @property
    def questions(self) -> list[Question]:
        return [question for action in self.unfinished for question in action.questions.values()]


def backstage(state: State, scene: Id) -> State:
    """The game as if another of its scenes were being played, by just the figures that wait there."""
    if scene == state.scene.id:
        return state
    if scene not in state.shelf:
        raise Refused("There is no such scene")
    there = state.shelf[scene]
    shelf = without(state.shelf, scene) | {state.scene.id: Shelved(state.scene, state.figures)}
    return replace(
        state, scene=there.scene, figures=there.figures, shelf=shelf, encounter=None, unfinished=()
    )
