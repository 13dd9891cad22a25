"""Short cuts for tests that need something built."""

from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.smashing import SetStock


def site_of(game):
    (site,) = game.state.scene.sites.values()
    return site


def offered(game, who, target, kind):
    """The command on the first button of a kind, which walks up if it has to."""
    return next(offer.command for offer in game.offers(who, target) if isinstance(offer.command, kind))


def finished(game):
    """Each Master Builder rolls until the one site is paid for. Gives the device, if it is one."""
    id_ = site_of(game).id
    for _ in range(100):
        if id_ not in game.state.scene.sites:
            return game.state.figures.get(id_)
        builder = next(part.builder for part in site_of(game).parts if part.lacking)
        game.play(offered(game, builder, id_, Build))
    raise AssertionError("The site was never finished")


def built(game, who, blueprint, at=None, **more):
    game.play(SetStock(100, game.figure(who).side))
    game.play(StartSite(who, blueprint, at, **more))
    return finished(game)
