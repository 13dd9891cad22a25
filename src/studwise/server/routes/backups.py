"""Backing up and restoring from the GM's page."""

import asyncio
import shutil
from pathlib import Path
from typing import Annotated, BinaryIO

from fastapi import APIRouter, Depends, Form, UploadFile
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from studwise.errors import Malformed
from studwise.server.cards import BackupCard, CampaignCard
from studwise.server.routes.access import AtTable, Worker, gm_only
from studwise.server.storage.backups import REMOVED, copy_campaign, dated_name
from studwise.server.storage.campaign import verify
from studwise.server.storage.format import SUFFIX
from studwise.server.table import Table

router = APIRouter(dependencies=[Depends(gm_only)])


@router.get("/backup")
async def backup_file(table: AtTable) -> FileResponse:
    scratch = table.home.scratch()
    copy = Path(scratch.name) / dated_name(table.campaign.id)
    await asyncio.to_thread(copy_campaign, table.campaign.path, copy)
    return FileResponse(copy, filename=copy.name, background=BackgroundTask(scratch.cleanup))


@router.get("/backups")
async def rolling_backups(table: AtTable) -> list[BackupCard]:
    """Of every campaign, since a damaged one cannot be opened to look for its own. The latest first."""
    cards = (_card(table, path) for path in _kept(table).values())
    return sorted(cards, key=lambda card: card.made, reverse=True)


@router.post("/restore")
async def restore(
    table: AtTable, worker: Worker, file: UploadFile | None = None, backup: Annotated[str, Form()] = ""
) -> CampaignCard:
    name = (file.filename or "The backup")[:100] if file else backup
    with table.home.scratch() as scratch:
        copy = Path(scratch) / "copy"
        if file is not None:
            await asyncio.to_thread(_save, file.file, copy)
        elif backup in _kept(table):
            await asyncio.to_thread(shutil.copyfile, _kept(table)[backup], copy)
        else:
            raise Malformed("Choose a backup file, or one from the list")
        table.switch(table.home.restore(copy, await worker.run(verify, copy, name), name))
    return table.home.card(table.campaign.id)


def _card(table: Table, path: Path) -> BackupCard:
    title, file = table.home.card(path.name.split(".")[0], path).title, path.stat()
    return BackupCard(path.name, file.st_mtime, file.st_size, title, path.stem.endswith(REMOVED))


def _kept(table: Table) -> dict[str, Path]:
    return {path.name: path for path in table.home.backups.glob(f"*{SUFFIX}")}


def _save(upload: BinaryIO, path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(upload, file)
