"""Setting a game up through the socket, so that a test's page does only what the test is about."""

from pathlib import Path

ARENA = Path(__file__).parent / "arena"
"""A small floor, which is quick to draw, and a second scene with no board."""


def figure(gm, name):
    """A figure as the server has it now."""
    return next(one for one in gm.catch_up().view["figures"].values() if one["name"] == name)


def give_orders(gm, name, **orders):
    gm.play({"type": "SetOrders", "figure": figure(gm, name)["id"], "orders": orders})


def start_fight(gm, *order):
    """Initiative in this order of names, by typed-in rolls."""
    for name in order:
        give_orders(gm, name, real_dice=True)
    gm.play({"type": "StartEncounter"})
    for question in list(gm.view["questions"].values()):
        place = order.index(gm.view["figures"][question["figure"]]["name"])
        gm.play({"type": "Answer", "question": question["id"], "reply": {"total": 11 - place}})
    for name in order:
        give_orders(gm, name)
