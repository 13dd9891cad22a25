"""`studwise reach`."""

from pathlib import Path
from typing import Annotated

import typer

from studwise.board.board import Board
from studwise.board.movement import footing, reach
from studwise.board.obstacles import why_not
from studwise.board.places import nearest_free
from studwise.board.pose import Facing, Pose
from studwise.cli.options import JsonFlag
from studwise.cli.terminal import say, say_json
from studwise.errors import Malformed, Refused
from studwise.ldraw import read_model


def run(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="An LDraw model.")],
    start: Annotated[
        str,
        typer.Option(
            "--from",
            metavar="X,Y,H,FACING",
            help="The left foot's stud, its height in plates, and N, E, S or W.",
        ),
    ],
    move: Annotated[int, typer.Option(min=0, metavar="N", help="How much Move the figure has.")],
    as_json: JsonFlag = False,
) -> None:
    """List every pose that a figure can reach safely, with its cost.

    \b
    Example:
      studwise reach castle.ldr --from 8,8,1,N --move 10
    """
    pose = _read_pose(start)
    board = Board.of(read_model(model).pieces)
    if not footing(board, pose):
        raise _cannot_stand(board, pose)
    reached = reach(board, pose, move)
    if as_json:
        poses = [[*to, cost] for to, cost in sorted(reached.items())]
        say_json({"from": pose, "move": move, "poses": poses})
        return
    rows = sorted((cost, to) for to, cost in reached.items())
    say(
        f"{len(rows):,} {'pose' if len(rows) == 1 else 'poses'} within Move {move} of {_written(pose)}",
        "cost  x,y,h,facing",
        *(f"{cost:>4}  {_written(to)}" for cost, to in rows),
    )


def _read_pose(text: str) -> Pose:
    try:
        x, y, h, facing = text.split(",")
        return Pose(int(x), int(y), int(h), Facing(facing.strip().upper()))
    except ValueError:
        raise Malformed(
            f"--from takes three whole numbers and N, E, S or W, as in 8,8,1,N, not {text[:40]!r}"
        ) from None


def _cannot_stand(board: Board, pose: Pose) -> Refused:
    why = why_not(board, pose, pose)
    nearest = nearest_free(board, pose)
    hint = f". The nearest footing is {_written(nearest)}" if nearest else ""
    return Refused(f"No footing at {_written(pose)}. {why.reason}{hint}", why.rule)


def _written(pose: Pose) -> str:
    return ",".join(map(str, pose))
