"""The invitation is exchanged for a seat."""

from fastapi import APIRouter, Depends, HTTPException, Request

from studwise.server.cards import Invited, Joined, Joining
from studwise.server.guard import key_in
from studwise.server.limits import TOO_FAST
from studwise.server.routes.access import AtTable


async def _invited(request: Request, table: AtTable) -> None:
    if not table.seats.invites(key_in(request.headers)):
        raise HTTPException(401, "This invitation is no longer open. Ask the GM for a new one.")
    if not table.allows("invitation"):
        raise HTTPException(429, TOO_FAST)


router = APIRouter(dependencies=[Depends(_invited)])


@router.get("/invitation")
async def invitation(table: AtTable) -> Invited:
    return Invited(table.campaign.game.state.title)


@router.post("/join")
async def join(table: AtTable, joining: Joining) -> Joined:
    return Joined(table.seats.join(joining.name, "spectator" if joining.spectator else "player"))
