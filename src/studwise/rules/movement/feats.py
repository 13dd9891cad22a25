"""Getting about by a roll: running and leaping (A6), and grapples (M11)."""

from collections.abc import Iterable

from studwise.board.movement import footing
from studwise.board.places import room
from studwise.board.pose import BRICK, Cell, Pose
from studwise.board.sight import FULL_COVER, cover, distance, sees
from studwise.errors import Refused
from studwise.model.commands.movement import Grapple, Leap, Run
from studwise.model.events.figures import Moved, TurnUsed
from studwise.model.figure import Figure
from studwise.model.log import Cue
from studwise.model.offers import Offer
from studwise.model.rolls import Term
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.knowledge import known
from studwise.rules.movement.falling import fall_from, touch_down
from studwise.rules.movement.routing import crowd_of, pose_on
from studwise.rules.movement.tiles import fire_tile
from studwise.rules.movement.walking import free_to_move, pose_of
from studwise.rules.offering import offering
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.rolling import must_have_a_die, roll

WIDEST_LEAP_OFFERED = 8
LONGEST_SAFE_DROP = 14


@rule(Run)
def run(act: Act, command: Run) -> None:
    if act.state.encounter is None:
        raise Refused("Outside initiative there is no allowance, so nobody needs to run", "A6")
    free_to_move(act, command.figure)
    figure = take_action(act, command, ends_movement=False)
    dice = action_pool(act, figure, "acrobat")
    must_have_a_die(act, dice)
    extra = max(0, roll(act, dice).total) // act.setting.movement.run_per_move
    turn = act.figure(figure).turn
    act.emit(TurnUsed(figure.id, replace(turn, extra_move=turn.extra_move + extra)))
    act.tell(f"{figure.name} runs, for {extra} more Move.", figure, rule="A6")


@rule(Leap)
def leap(act: Act, command: Leap) -> None:
    figure = take_action(act, command)
    start, to = _check_landing(act, figure, command.to, "A6"), command.to
    gap = _gap(act.state, start, to)
    if not gap:
        raise Refused("There is no gap to leap", "A6")
    if not -LONGEST_SAFE_DROP <= to.h - start.h <= BRICK:
        act.forbid("A leap lands at most 1 brick higher, and less than 5 bricks lower", "A6")
    outcome = contest(act, action_pool(act, figure, "acrobat"), len(gap) * act.setting.movement.leap_per_stud)
    verb = "leaps the gap" if outcome.success else "leaps, and comes up short"
    act.tell(f"{figure.name} {verb}.", figure, detail=outcome.sum, rule="A6")
    if outcome.success:
        _arrive(act, figure, start, to)
    else:
        fall_from(act, act.figure(figure), _mid_air(act.state, gap, min(start.h, to.h)), start)


@rule(Grapple)
def grapple(act: Act, command: Grapple) -> None:
    figure = take_action(act, command)
    start = _check_landing(act, figure, command.to, "M11")
    studs, rope = distance(start, command.to), _rope(figure)
    if studs > rope:
        act.forbid(
            f"The rope is {rope} studs long, and that is {studs:.1f}"
            if rope
            else f"{figure.name} has no grapple",
            "M11",
        )
    band = next(band for band in act.setting.fight.ranges if band.studs is None or studs <= band.studs)
    modifiers = (Term(band.name, band.difficulty),) if band.difficulty else ()
    dice = action_pool(act, figure, "throwing")
    outcome = contest(act, dice, act.setting.movement.grapple, modifiers, act.setting.fight.least_difficulty)
    verb = "catches, and up they go" if outcome.success else "misses"
    act.tell(f"{figure.name}'s grapple {verb}.", figure, detail=outcome.sum, rule="M11")
    if outcome.success:
        _arrive(act, figure, start, command.to)


def _check_landing(act: Act, figure: Figure, to: Pose, rule: str) -> Pose:
    """Gives the pose that the figure sets out from."""
    start = pose_of(figure)
    if figure.held or figure.aboard or figure.device:
        raise Refused(f"{figure.name} is not free to do that", rule)
    knowledge = known(act.state, figure.side)
    board = knowledge.scene.board or act.board
    if not footing(board, to) or not room(board, to, crowd=crowd_of(knowledge, figure)._replace(avoid=())):
        raise Refused("There is nowhere to stand there", rule)
    if not sees(board, start, to):
        act.forbid(f"{figure.name} cannot see that place", rule)
    elif cover(board, start, to) == FULL_COVER:
        act.forbid("Something clear is in the way", rule)
    return start


def _arrive(act: Act, figure: Figure, start: Pose, to: Pose) -> None:
    act.emit(Moved(figure.id, to))
    act.tell("", figure, cue=Cue("walk", figure.id, path=(start, to)))
    touch_down(act, act.figure(figure), start)
    if act.figure(figure).pose == to:
        fire_tile(act, act.figure(figure))


def _gap(state: State, start: Pose, to: Pose) -> list[Pose]:
    """The poses in the air on the straight way between two, if the way has no floor to walk on."""
    studs = max(abs(to.x - start.x), abs(to.y - start.y))
    between = [
        Pose(
            round(start.x + (to.x - start.x) * n / studs),
            round(start.y + (to.y - start.y) * n / studs),
            max(start.h, to.h),
            start.facing,
        )
        for n in range(1, studs)
    ]
    return between if any(_over_nothing(state, pose, min(start.h, to.h)) for pose in between) else []


def _over_nothing(state: State, pose: Pose, level: int) -> bool:
    board = state.scene.board
    assert board is not None
    floor = Cell(pose.x, pose.y, board.floor(Cell(pose.x, pose.y, pose.h)))
    return floor.h < level - BRICK or floor in board.hazards


def _mid_air(state: State, way: list[Pose], level: int) -> Pose:
    """The middle of the gap itself, however far back from it the leap began."""
    over = [pose for pose in way if _over_nothing(state, pose, level)]
    return over[len(over) // 2]


def _rope(figure: Figure) -> int:
    return max((item.rope for item in figure.sheet.gear), default=0)


@offering
def offer_feats(state: State, figure: Figure, target: str | Cell) -> Iterable[Offer]:
    if figure.device or figure.aboard:
        return
    if target == figure.id and state.encounter:
        yield Offer("Run", "run", Run(figure.id), note="more Move")
    to = pose_on(state, figure, target) if isinstance(target, Cell) else None
    if to is None or figure.pose is None:
        return
    if _rope(figure):
        longest = max(figure.sheet.gear, key=lambda item: item.rope)
        yield Offer(longest.name, "grapple", Grapple(figure.id, to))
    if 0 < len(_gap(state, figure.pose, to)) <= WIDEST_LEAP_OFFERED:
        yield Offer("Leap", "leap", Leap(figure.id, to), note="a miss is a fall")
