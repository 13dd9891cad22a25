"""PDFs. Players can print the rules and their own heroes."""

from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from studwise.formats.printing.paper import Paper
from studwise.game.feed import staged
from studwise.game.permissions import plays
from studwise.model.figure import HEROES
from studwise.server import jobs
from studwise.server.routes.access import AnySeat, AtTable, Worker, download

router = APIRouter()


@router.get("/print/{what}")
async def printed(
    table: AtTable,
    seat: AnySeat,
    worker: Worker,
    what: Literal["sheets", "devices", "rules", "map", "strings"],
    paper: Paper = Paper.A4,
    figure: str | None = None,
    secrets: bool = False,
    scene: str | None = None,
) -> Response:
    state = table.campaign.game.state
    if what == "map":
        if seat.role != "gm":
            raise HTTPException(403, "Only the GM can print the map")
        pdf = await worker.run(jobs.print_map, staged(state, scene).scene, paper, secrets)
    else:
        own = [one for one in state.figures.values() if plays(seat, one)]
        chosen = [one for one in own if (one.id == figure if figure else one.side == HEROES)]
        pdf = await worker.run(jobs.print_pages, what, chosen, state.setting, paper)
    return download(pdf, f"{state.title[:30]} {what}", ".pdf", "application/pdf")
