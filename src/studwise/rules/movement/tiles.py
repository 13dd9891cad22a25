"""Teleport tiles (T1 to T3)."""

from studwise.board.places import room
from studwise.board.teleports import arrivals, covered, stands_on, why_no_teleport
from studwise.model.events.figures import Moved, TurnUsed
from studwise.model.events.scenery import LinkSet
from studwise.model.events.table import Discovered
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.movement.routing import crowd_of


def fire_tile(act: Act, figure: Figure) -> None:
    """A move has ended: if both feet are on a live tile, send the figure on."""
    links, pose = act.state.scene.links, figure.pose
    if not links or not act.setting.teleports or figure.turn.used_tile or figure.device or pose is None:
        return
    board = act.board
    for link in links.values():
        tile, far = board.pieces.get(link.tile), board.pieces.get(link.to)
        if not tile or not far or not stands_on(pose, tile):
            continue
        if any(why_no_teleport(board, end) or covered(board, end) for end in (tile, far)):
            return
        crowd = crowd_of(act.state, figure)._replace(avoid=())
        arrival = next((to for to in arrivals(board, far, pose.facing) if room(board, to, crowd=crowd)), None)
        if arrival is None:
            return
        if link.hidden and figure.side == HEROES:
            act.emit(LinkSet(link.tile, replace(link, hidden=False)), Discovered())
        if act.state.encounter:
            act.emit(TurnUsed(figure.id, replace(figure.turn, used_tile=True)))
        act.emit(Moved(figure.id, arrival))
        cue = Cue("teleport", figure.id, path=(pose, arrival))
        act.tell(f"The tile flashes, and {figure.name} is somewhere else!", figure, rule="T2", cue=cue)
        return
