"""The shapes of parts, and the catalogue."""

import asyncio
import gzip
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Body, Query, Response
from pydantic_core import to_json

from studwise.ldraw.catalogue import search
from studwise.ldraw.library import Library
from studwise.server.cards import PartCard
from studwise.server.routes.access import AnySeat, AtTable, PartsLibrary

router = APIRouter()

MOST_NAMES = 5000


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
    found = await asyncio.to_thread(search, text)
    return [PartCard(part.name, part.title, part.kind.value, part.category) for part in found]
