"""Getting the compiled code ready before anyone waits for it."""

from studwise.board.board import Board
from studwise.board.movement import reach
from studwise.board.pose import Facing, Pose
from studwise.board.sight import sees


def warm_up() -> None:
    """Compile the kernels or, after the first run, load them from Numba's cache."""
    board, pose = Board.of(), Pose(0, 0, 0, Facing.N)
    reach(board, pose, 1)
    sees(board, pose, pose)
