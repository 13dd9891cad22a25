"""The GM's home screen: listing, starting and resuming campaigns."""

from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, UploadFile

from studwise.errors import Malformed, Refused
from studwise.formats import scenario
from studwise.formats.setting import read_setting, shipped_settings
from studwise.model.commands.workshop import Ground
from studwise.model.setting import Setting
from studwise.model.value import replace
from studwise.server import jobs
from studwise.server.cards import AdventureCard, CampaignCard, PackedPieces, Shelf, Started
from studwise.server.routes.access import AtTable, PartsLibrary, Worker, contents, gm_only
from studwise.server.storage.home import Origin

router = APIRouter(dependencies=[Depends(gm_only)])

Word = Annotated[str, Form(max_length=80)]
Studs = Annotated[int, Form(ge=1, le=256)]

_first_maps: dict[str, PackedPieces] = {}


@router.get("/campaigns")
async def shelf(table: AtTable) -> Shelf:
    return Shelf(
        table.campaign.id,
        tuple(map(table.home.card, table.home.ids())),
        tuple(AdventureCard(*shipped) for shipped in scenario.shipped_scenarios()),
        tuple(shipped_settings()),
    )


@router.post("/campaigns")
async def start_campaign(
    table: AtTable,
    worker: Worker,
    library: PartsLibrary,
    start: Annotated[Literal["adventure", "baseplate", "no_board", "files"], Form()],
    adventure: Word = scenario.DEFAULT_SCENARIO,
    title: Word = "",
    setting: Word = "",
    width: Studs = 32,
    depth: Studs = 32,
    colour: Annotated[int, Form(ge=0, le=511)] = 2,
    seed: Annotated[int | None, Form()] = None,
    setting_file: UploadFile | None = None,
    files: list[UploadFile] | None = None,
) -> Started:
    rules, title = await _setting(setting, setting_file), title.strip()
    origin, model = None, None
    if start == "files":
        state, model = await worker.run(jobs.read_game, await contents(files or []), rules, library)
    elif start == "adventure":
        state, origin = scenario.read_scenario(_shipped(adventure), rules, library), Origin(adventure)
    else:
        ground = Ground(width, depth, colour, seed) if start == "baseplate" else None
        state = scenario.blank_scenario(title or "A new adventure", ground, rules)
    table.switch(table.home.create(replace(state, title=title or state.title), origin))
    return Started(**asdict(table.home.card(table.campaign.id)), model=model)


@router.get("/adventures/{adventure}/map")
async def adventure_map(worker: Worker, adventure: str) -> PackedPieces:
    """For the picture on its card."""
    if adventure not in _first_maps:
        _first_maps[adventure] = await worker.run(jobs.first_map, _shipped(adventure))
    return _first_maps[adventure]


@router.post("/campaigns/{campaign}/resume")
async def resume_campaign(table: AtTable, campaign: str) -> CampaignCard:
    table.switch(campaign)
    return table.home.card(campaign)


@router.post("/campaigns/{campaign}/remove")
async def remove_campaign(table: AtTable, campaign: str) -> Shelf:
    if campaign == table.campaign.id:
        raise Refused("That campaign is on the table: start or resume another first")
    table.home.remove(campaign)
    return await shelf(table)


def _shipped(adventure: str) -> str:
    if adventure not in (shipped.name for shipped in scenario.shipped_scenarios()):
        raise Malformed(f"No adventure is called {adventure!r}")
    return adventure


async def _setting(name: str, file: UploadFile | None) -> Setting | None:
    if file is not None:
        ((name, data),) = (await contents([file])).items()
        return read_setting(data, name)
    # Any other name would be taken for a path on this computer.
    if name and name not in shipped_settings():
        raise Malformed(f"No setting is called {name!r}")
    return read_setting(name) if name else None
