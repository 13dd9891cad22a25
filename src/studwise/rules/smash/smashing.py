"""Smash (S1, S2, S4, S5), and ordinary attacks on scenery (A4)."""

from studwise.board.pieces import Box
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.bricks import Crack, Pile, Site
from studwise.model.commands.smashing import AddProp, Batter, BreakUp, Smash
from studwise.model.events.bricks import CracksSet, Dented, PileSet, SiteSet, Smashed
from studwise.model.events.scenery import FixtureSet
from studwise.model.events.table import Discovered
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Cue, CueKind
from studwise.model.scene import Fixture
from studwise.model.sheet import Gear
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.building.operating import whole_of
from studwise.rules.characters.gear import carried, lose
from studwise.rules.fighting.aiming import aim_at, shot_modifiers, touching
from studwise.rules.fighting.attacks import damage_pool, defence, roll_to_hit, weapon_of
from studwise.rules.fighting.harm import crew_of
from studwise.rules.knowledge import known_figures
from studwise.rules.naming import new_id
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.rolls.rolling import nothing_goes_unused
from studwise.rules.skills.sneaking import break_cover
from studwise.rules.smash.breakables import NEEDS_A_MACHINE, Breakable, breakable
from studwise.rules.smash.demolition import burst, demolish
from studwise.rules.smash.stock import add_to_stock, bricks, catch, feet, haul, ids_in_use, leave_pile

MOST_PROPS = 200


@rule(Smash)
def smash(act: Act, command: Smash) -> None:
    figure, target, weapon = _square_up(act, command)
    if target.wreck:
        nothing_goes_unused(act)
    piles = act.state.scene.piles
    dice = _hit(act, command, target, weapon)
    if dice is None or _clangs(act, figure, target):
        return
    if target.wreck:
        _open_wreck(act, figure, target)
    else:
        outcome = contest(act, dice, target.resistance)
        _dent(act, figure, target, max(0, outcome.result_points), outcome.sum)
    if not command.afar and not _shoots(weapon):
        fresh = [pile for pile in act.state.scene.piles.values() if pile is not piles.get(pile.id)]
        catch(act, act.figure(figure), fresh)


@rule(Batter)
def batter(act: Act, command: Batter) -> None:
    figure, target, weapon = _square_up(act, command)
    if not isinstance(target.thing, Fixture | None):
        raise Refused(f"Attack {target.name}, or Smash it", "A3")
    dice = _hit(act, command, target, weapon)
    if dice is None or _clangs(act, figure, target):
        return
    # With no roll to hit, what the player put into the action goes to the damage, as does Reduce Range.
    damage = damage_pool(act.state, figure, weapon)._replace(
        purpose=dice.purpose, bonuses=dice.bonuses, penalties=dice.penalties if command.afar else ()
    )
    outcome = contest(act, damage, target.resistance)
    dealt = max(1, outcome.result_points)
    text = f"{figure.name} deals {dealt} damage to {target.name}."
    act.tell(text, figure, detail=outcome.sum, cue=_cue("harm", figure, target, f"−{dealt}"))
    if target.damage + dealt >= target.body_points:
        demolish(act, figure, target, wreck=True)
    else:
        _crack(act, target, target.damage + dealt, target.smash_damage)


@rule(BreakUp)
def break_up(act: Act, command: BreakUp) -> None:
    figure = take_action(act, command)
    named = carried(figure, command.item).name
    item = max((own for own in figure.sheet.gear if own.name == named), key=lambda own: own.bricks)
    if not item.bricks:
        raise Refused(f"{item.name} was not built, so it yields no bricks", "S3")
    lose(act, figure, [item])
    add_to_stock(act, figure.side, item.bricks)
    act.tell(f"{figure.name} smashes {item.name} back into {bricks(item.bricks)}.", figure, rule="S3")


@rule(AddProp)
def add_prop(act: Act, command: AddProp) -> None:
    if act.state.scene.board:
        raise Refused("On a board, lay its pieces in the workshop")
    if len(act.state.scene.fixtures) >= MOST_PROPS:
        raise Refused(f"A scene without a board has room for {MOST_PROPS} props")
    prop = Fixture(new_id(command.name, ids_in_use(act.state)), "prop", command.name)
    if command.like != "crate":
        thick = command.like == "thick_wall"
        wall = act.setting.smashing.thick if thick else act.setting.smashing.thin
        prop = replace(prop, body_points=wall.body_points, build=wall.build, yields=wall.yields, thick=thick)
    act.emit(FixtureSet(prop.id, prop))
    act.tell(f"The GM sets out {prop.name}.", kind="gm")


def can_dodge(state: State, target: Breakable) -> bool:
    other = target.thing
    return isinstance(other, Figure) and not other.out and (not other.device or bool(crew_of(state, other)))


def rams(state: State, figure: Figure) -> bool:
    return figure.device is not None and bool(whole_of(state, figure).sheet.move)


def _shoots(weapon: Gear | None) -> bool:
    return weapon is not None and weapon.skill != "scuffle"


def _square_up(act: Act, command: Smash | Batter) -> tuple[Figure, Breakable, Gear | None]:
    # The aim is taken before any walk, so that what breaks is what the player was shown.
    target = breakable(act.state, act.figure(command.figure), command.target)
    if target.thick:
        act.forbid(NEEDS_A_MACHINE, "S5")
    figure = take_action(act, command)
    if isinstance(target.thing, Figure) and whole_of(act.state, target.thing) == whole_of(act.state, figure):
        raise Refused(f"{figure.name} needs something else to smash", "S1")
    if isinstance(target.thing, Site) and not target.thing.paid:
        raise Refused(f"No brick of {target.name} has been laid yet", "B3")
    if not isinstance(target.thing, Figure) and figure.id not in known_figures(act.state, HEROES):
        target = target._replace(resistance=target.resistance._replace(secret=True))
    return figure, target, weapon_of(figure, command)


def _hit(act: Act, command: Smash | Batter, target: Breakable, weapon: Gear | None) -> Pool | None:
    """The Smash dice, or None after a miss. They take penalties only if nothing is rolled to hit (D5)."""
    figure, other = act.figure(command.figure), target.thing
    if isinstance(other, Figure) and can_dodge(act.state, target):
        ramming = weapon is None and rams(act.state, figure)
        hit = _ram(act, command, target, other) if ramming else roll_to_hit(act, command, other, weapon)
        return pool(act.state, act.figure(figure), "smash", "damage") if hit else None
    aim = aim_at(act, command, target.spot, _shoots(weapon))
    if weapon is None or not _shoots(weapon) or aim.touches:
        dice = touching(act, command, "smash", target.spot, target.name, aim)
        break_cover(act, act.figure(figure))
        act.tell("", figure, cue=_cue("strike", figure, target))
        return dice
    modifiers = shot_modifiers(act, figure, aim, target.name)
    dice = action_pool(act, figure, weapon.skill or "shoot")
    break_cover(act, act.figure(figure))
    outcome = contest(act, dice, 0, modifiers, act.setting.fight.least_difficulty)
    text = f"{figure.name} {'hits' if outcome.success else 'misses'} {target.name} ({weapon.name})."
    cue = _cue("shot", figure, target, "" if outcome.success else "miss")
    act.tell(text, figure, detail=outcome.sum, cue=cue)
    return pool(act.state, act.figure(figure), "smash", "damage") if outcome.success else None


def _ram(act: Act, command: Smash | Batter, target: Breakable, other: Figure) -> bool:
    """Pilot is rolled to ram, and to dodge (B7)."""
    figure = act.figure(command.figure)
    dice = touching(act, command, "pilot", target.spot, target.name)
    outcome = contest(act, dice, defence(act.state, other, "shoot"))
    text = f"{figure.name} {'rams' if outcome.success else 'swerves past'} {other.name}."
    cue = _cue("strike", figure, target, "" if outcome.success else "miss")
    act.tell(text, figure, other, detail=outcome.sum, rule="B7", cue=cue)
    return outcome.success


def _clangs(act: Act, figure: Figure, target: Breakable) -> bool:
    """Players find out only by trying, so a forecast goes on as if it would break (S4)."""
    if not target.clangs or act.dice is None:
        return False
    if act.overruled:
        act.forbid(f"{target.name} cannot be smashed", "S4")
        return False
    cracks = act.state.scene.cracks
    tried = {id_: replace(cracks.get(id_, Crack()), clanged=True) for id_ in target.pieces}
    act.emit(CracksSet(tried), Discovered())
    text = f"Clang! {figure.name} cannot even scratch {target.name}."
    act.tell(text, figure, rule="S4", cue=_cue("clang", figure, target))
    return True


def _dent(act: Act, figure: Figure, target: Breakable, dealt: int, detail: str) -> None:
    other = target.thing
    about = (figure, other) if isinstance(other, Figure) else (figure,)
    if not dealt:
        text = f"{figure.name} smashes at {target.name}, which holds."
        act.tell(text, *about, detail=detail, cue=_cue("harm", figure, target, "It holds"))
        return
    total = target.smash_damage + dealt
    secret = isinstance(other, Figure) and other.mysterious
    so_far = "" if secret or total >= target.body_points else f", {total} of {target.body_points} so far"
    text = f"{figure.name} smashes {target.name} for {dealt}{so_far}."
    act.tell(text, *about, detail=detail, rule="S2", cue=_cue("harm", figure, target, f"−{dealt}"))
    if isinstance(other, Site):
        _knock_off(act, figure, other, dealt)
    elif isinstance(other, Figure):
        act.emit(Dented(other.id, min(dealt, max(0, target.body_points - target.smash_damage))))
        if total >= target.body_points:
            burst(act, figure, act.figure(other))
    elif total >= target.body_points:
        demolish(act, figure, target)
    else:
        _crack(act, target, target.damage, total)


def _crack(act: Act, target: Breakable, damage: int, smash_damage: int) -> None:
    if isinstance(target.thing, Fixture):
        act.emit(FixtureSet(target.thing.id, replace(target.thing, damage=damage, smash_damage=smash_damage)))
    else:
        act.emit(CracksSet(dict.fromkeys(target.pieces, Crack(damage, smash_damage))))


def _open_wreck(act: Act, figure: Figure, target: Breakable) -> None:
    """A wreck takes the action, and no roll (S3)."""
    if isinstance(target.thing, Figure):
        burst(act, figure, act.figure(target.thing))
    elif isinstance(pile := target.thing, Pile):
        act.emit(PileSet(pile.id, replace(pile, wreck=False)), Smashed(figure.id, pile.id), Discovered())
        act.tell(f"{figure.name} smashes {target.name} into {haul(pile)}.", figure, rule="S3")


def _knock_off(act: Act, figure: Figure, site: Site, dealt: int) -> None:
    parts = []
    for part in site.parts:
        lost = min(part.paid, dealt)
        parts.append(replace(part, paid=part.paid - lost))
        dealt -= lost
    after = replace(site, parts=tuple(parts))
    act.emit(SiteSet(site.id, after))
    colours = tuple(piece.colour for part in site.parts for piece in part.model)
    leave_pile(act, Pile("", site.name, bricks=site.paid - after.paid, colours=colours), feet(figure))


def _cue(kind: CueKind, figure: Figure, target: Breakable, text: str = "") -> Cue:
    """A figure or a site is named by its id, and scenery by its pieces and the middle of the place struck."""
    id_ = target.thing.id if target.thing and not target.pieces else None
    spot = target.spot
    at = None
    if isinstance(spot, Box):
        at = Cell(spot.x + spot.width // 2, spot.y + spot.depth // 2, spot.h + spot.height // 2)
    if kind == "harm":
        return Cue(kind, id_, at=at, pieces=target.pieces, text=text)
    # Which pieces would have gone is not for a miss to tell (S4).
    return Cue(kind, figure.id, id_, at=at, pieces=() if text == "miss" else target.pieces, text=text)
