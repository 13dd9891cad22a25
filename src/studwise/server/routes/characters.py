"""Characters that people bring."""

from typing import Annotated

from fastapi import APIRouter, Body, UploadFile

from studwise.server.cards import StatBlock
from studwise.server.routes.access import AnySeat, AtTable, contents

router = APIRouter()


@router.post("/stat-block")
async def stat_block(table: AtTable, seat: AnySeat, text: Annotated[str, Body(embed=True)]) -> StatBlock:
    from studwise.formats.stat_block import read_stat_block

    reading = read_stat_block(text, table.campaign.game.state.setting)
    return StatBlock(reading.sheet, reading.unplaced, reading.remarks)


@router.post("/stat-block/file")
async def character_file(table: AtTable, seat: AnySeat, file: UploadFile) -> StatBlock:
    from studwise.formats.character import read_character

    ((name, content),) = (await contents([file])).items()
    reading = read_character(content, table.campaign.game.state.setting, name)
    return StatBlock(reading.sheet, reading.unplaced, reading.remarks)
