"""How compiled code reads a board: straight from its chunks, through `Board.directory`.

A kernel gets `Board.address` as `grid`; its caller holds the board, which keeps that memory alive.
"""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba.extending
from llvmlite import ir

from studwise.board.board import HEADER
from studwise.board.chunk import OPAQUE, SIDE

# Numba's own annotations leave out the parts used here.
njit, cfunc, types, intrinsic = cast(Any, (numba.njit, numba.cfunc, numba.types, numba.extending.intrinsic))
Function = TypeVar("Function", bound=Callable[..., Any])
WINDOW = 32
"""The plates read at a time. With a step that is no power of two, LLVM may want a division that it lacks."""
WEST, SOUTH, EAST, NORTH, HEIGHT, ROWS = range(0, 48, 8)
_SOURCE = Path(__file__).read_bytes()


def kernel(signature: str) -> Callable[[Function], Function]:
    """Compile for one signature: left to itself, Numba compiles a function anew for each constant."""
    compiled = njit(signature, cache=True, no_cfunc_wrapper=True)
    return lambda function: compiled(_stamped(function))


def callback(signature: str) -> Callable[[Callable[..., int]], Any]:
    """Compile a function that another file's kernel will `call`, so that each file's cache stands alone."""
    return lambda function: cfunc(signature, cache=True)(_stamped(function))


def _stamped(function: Function) -> Function:
    """Numba's cache notices only a kernel's own file, but this one and imported numbers are compiled in too.

    So they go into the name under which it is cached.
    """
    numbers = sorted(
        (name, value)
        for names in (globals(), function.__globals__)
        for name, value in names.items()
        if isinstance(value, int | float)
    )
    function.__qualname__ += f"_{zlib.crc32(_SOURCE + repr(numbers).encode()):08x}"
    return function


def _call(_context: Any, _address: Any, numbers: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        long = ir.IntType(64)
        function = builder.inttoptr(arguments[0], ir.FunctionType(long, [long] * len(numbers)).as_pointer())
        return builder.call(function, [builder.extract_value(arguments[1], n) for n in range(len(numbers))])

    return types.int64(types.int64, types.UniTuple(types.int64, len(numbers))), emit


def _peek(_context: Any, _address: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        pointer = builder.inttoptr(arguments[0], context.get_value_type(types.CPointer(types.int64)))
        return builder.load(pointer, align=1)

    return types.int64(types.int64), emit


peek: Callable[[int], int] = intrinsic(_peek)
"""The eight bytes at an address."""
call: Callable[[int, tuple[int, ...]], int] = intrinsic(_call)
"""Call the `callback` at an address."""


@kernel("b1(i8, i8, i8)")
def on_table(grid: int, x: int, y: int) -> bool:
    return peek(grid + WEST) <= x < peek(grid + EAST) and peek(grid + SOUTH) <= y < peek(grid + NORTH)


@kernel("i8(i8, i8, i8, i8, i8, i8)")
def bits(grid: int, layer: int, x: int, y: int, h: int, count: int) -> int:
    """The `count` cells of a column from `h` up, at most 56, as a bitmask."""
    below = min(max(-h, 0), count)
    table = (1 << below) - 1 if layer <= OPAQUE else 0
    if not on_table(grid, x, y):
        return table
    column, row = (x >> 4) - (peek(grid + WEST) >> 4), (y >> 4) - (peek(grid + SOUTH) >> 4)
    entry = grid + 8 * HEADER + 16 * (column * peek(grid + ROWS) + row)
    stride = peek(entry + 8)
    h = max(h, 0)
    stored = min(count - below, 8 * stride - h)
    if stored <= 0:
        return table
    start = peek(entry) + ((layer * SIDE + (x & 15)) * SIDE + (y & 15)) * stride
    return (peek(start + (h >> 3)) >> (h & 7) & (1 << stored) - 1) << below | table


@kernel("b1(i8, i8, i8, i8, i8, i8)")
def meets(grid: int, layer: int, x: int, y: int, low: int, high: int) -> bool:
    """Whether a column has a cell of the layer from `low` up to, but not at, `high`."""
    while low < high:
        if bits(grid, layer, x, y, low, min(high - low, WINDOW)):
            return True
        low += WINDOW
    return False
