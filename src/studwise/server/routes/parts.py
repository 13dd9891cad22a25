"""The shapes of parts, and the catalogue."""

import asyncio
import gzip
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Body, Query, Response
from pydantic_core import to_json

from studwise import ldraw
from studwise.board.packing import pack
from studwise.ldraw.library import Library
from studwise.server.cards import PackedPieces, PartCard
from studwise.server.routes.access import AnySeat, AtTable, PartsLibrary

router = APIRouter()

MOST_NAMES = 5000
MOST_FOUND = 36
MEDIUM_BLUE = 73
HANDY_PARTS = (
    *("3001", "3003", "3010", "3004", "3005", "2453a", "3020", "3022", "3031", "3068b", "2431", "3039"),
    *("3037", "3040b", "3659", "3455", "3941", "3062b", "4589", "3943b", "3185", "2489", "3471", "2039"),
)
"""What the palette shows before anything is typed."""


@router.post("/meshes")
async def part_meshes(
    table: AtTable,
    seat: AnySeat,
    library: PartsLibrary,
    names: Annotated[list[str], Body(embed=True, max_length=MOST_NAMES)],
) -> Response:
    state = table.campaign.game.state
    scenes = [*(shelved.scene for shelved in state.shelf.values()), state.scene]
    scenes += filter(None, [table.model_in_hand])
    custom = {
        name: scene.custom_parts[name] for scene in scenes for name in names if name in scene.custom_parts
    }
    packed = await asyncio.to_thread(
        _packed, tuple(sorted(set(names))), tuple(sorted(custom.items())), library
    )
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


@lru_cache(maxsize=16)
def _packed(names: tuple[str, ...], custom: tuple[tuple[str, str], ...], library: Library | None) -> bytes:
    """Everyone at a table asks for much the same parts."""
    from studwise.ldraw.drawing import meshes

    return gzip.compress(to_json(meshes(names, dict(custom), library)), 3)


@router.get("/parts")
async def find_parts(seat: AnySeat, text: Annotated[str, Query(max_length=100)] = "") -> list[PartCard]:
    return await asyncio.to_thread(_part_cards, text.strip())


def _part_cards(text: str) -> list[PartCard]:
    found = ldraw.search(text, MOST_FOUND) if text else filter(None, map(ldraw.part_info, HANDY_PARTS))
    return [
        PartCard(part.name, part.title, part.kind.value, part.category, _upright(part.name)) for part in found
    ]


def _upright(part: str) -> PackedPieces:
    return PackedPieces(**pack([ldraw.place(part, 0, 0, 0, MEDIUM_BLUE)]))
