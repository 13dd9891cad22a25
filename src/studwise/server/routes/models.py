"""Brick models and scenarios, in and out."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response, UploadFile

from studwise.board.packing import pack
from studwise.errors import Refused
from studwise.formats.scenario import SCENARIO_SUFFIX, export_scenario
from studwise.game.feed import staged
from studwise.model.commands.workshop import ImportScene
from studwise.server import jobs
from studwise.server.cards import Imported, LoosePieces, PackedPieces
from studwise.server.routes.access import AtTable, GmSeat, PartsLibrary, Worker, contents, download, gm_only

router = APIRouter(dependencies=[Depends(gm_only)])


@router.post("/models/scene")
async def import_scene(
    table: AtTable,
    seat: GmSeat,
    worker: Worker,
    library: PartsLibrary,
    files: list[UploadFile],
    go: Annotated[bool, Form()] = False,
) -> Imported:
    campaign = table.campaign
    scene, imported = await worker.run(jobs.read_scene, await contents(files), library)
    if table.campaign is not campaign:
        raise Refused("The table has moved to another campaign meanwhile; drop the model in again")
    table.play(ImportScene(scene, go), seat)
    return imported


@router.post("/models/pieces")
async def take_model(
    table: AtTable, worker: Worker, library: PartsLibrary, files: list[UploadFile]
) -> LoosePieces:
    scene, imported = await worker.run(jobs.read_scene, await contents(files), library)
    assert scene.board is not None
    table.model_in_hand = scene
    return LoosePieces(imported, PackedPieces(**pack(scene.board.pieces.values())))


@router.get("/export/scenario")
async def scenario_file(table: AtTable, worker: Worker) -> Response:
    state = table.campaign.game.state
    return download(await worker.run(export_scenario, state), state.title, SCENARIO_SUFFIX)


@router.get("/export/model")
async def model_file(table: AtTable, worker: Worker, scene: str | None = None) -> Response:
    shown = staged(table.campaign.game.state, scene).scene
    if shown.board is None or not shown.board.pieces:
        raise Refused("This scene has no bricks to export")
    text = await worker.run(jobs.write_ldraw, shown)
    return download(text, shown.name, ".mpd" if text.startswith(b"0 FILE") else ".ldr")
