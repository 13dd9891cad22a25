"""“Test this fight”."""

from fastapi import APIRouter, Depends

from studwise.bots import Report
from studwise.rules.act import Act
from studwise.rules.workshop.scenes import change_scene
from studwise.server import jobs
from studwise.server.cards import Trial
from studwise.server.routes.access import AtTable, Worker, gm_only

router = APIRouter(dependencies=[Depends(gm_only)])


@router.post("/simulate")
async def simulate(table: AtTable, worker: Worker, trial: Trial) -> Report:
    """On a copy of the game as it is now, which goes on meanwhile."""
    act = Act(table.campaign.game.state, None)
    if trial.scene:
        change_scene(act, trial.scene)
    return await worker.run(jobs.try_fight, act.state, trial)
