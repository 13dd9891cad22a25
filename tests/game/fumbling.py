"""Commands of every kind that is used in play, with arguments picked at random: most are refused."""

from dataclasses import MISSING, fields

from studwise.board.pose import Cell, Facing, Pose
from studwise.dice.code import DieCode
from studwise.model.commands import Command, Effort
from studwise.model.commands.building import Share
from studwise.model.device import Design
from studwise.model.figure import Orders
from studwise.model.rolls import Reply

TOPICS = ("movement", "turns", "fighting", "skills", "characters", "smashing", "building", "table")
KINDS = [kind for kind in Command.members.values() if kind.__module__.rpartition(".")[2] in TOPICS]


class Fumbler:
    def __init__(self, state, random):
        self.state, self.random, self.pick = state, random, random.choice

    def command(self, kind=None):
        kind = kind or self.pick(KINDS)
        arguments = {}
        for field in fields(kind):
            required = field.default is MISSING and field.default_factory is MISSING
            maker = getattr(self, f"any_{field.name}", None)
            if required or (maker and self.random.random() < 0.3):
                arguments[field.name] = maker(kind.__name__)
        return kind(**arguments)

    def one_of(self, things):
        """Now and then, something that is not there."""
        return self.pick(list(things)) if things and self.random.random() < 0.95 else "nothing"

    def cell(self):
        board = self.state.scene.board
        if board is None or self.random.random() < 0.03:
            return Cell(self.pick((-99, 3, 5000)), self.pick((-99, 3)), self.pick((-5, 1, 9999)))
        x, y = (self.random.randrange(-1, length + 1) for length in board.size[:2])
        return Cell(x, y, self.pick(board.surfaces(x, y)) - self.pick((0, 0, 1, 1, 5)))

    def thing(self):
        scene = self.state.scene
        groups = [
            self.state.figures,
            self.state.figures,
            scene.fixtures,
            scene.piles,
            scene.sites,
            scene.hazards,
        ]
        return self.one_of(self.pick([group for group in groups if group] or [()]))

    def design(self):
        def some(*amounts):
            return self.pick((0, *amounts))

        if self.random.random() < 0.2:
            return Design(
                "Tool", True, damage=DieCode(some(2)), rope=some(8), weapon=self.pick(("scuffle", "shoot"))
            )
        return Design(
            "Thing",
            body_points=self.pick((5, 5, 5, 14, 2)),
            move=some(4),
            seats=some(0, 1, 3),
            skills={self.pick(("smash", "shoot", "build")): DieCode(some(1, 4))},
            damage=DieCode(some(3)),
            flies=not some(1, 1),
            machine=not some(1, 1),
        )

    def any_figure(self, _):
        encounter = self.state.encounter
        if encounter and self.random.random() < 0.6:
            return encounter.current
        return self.one_of([*self.state.figures, *self.state.scene.sites])

    def any_target(self, kind):
        if kind not in ("Smash", "Batter"):
            return self.one_of(self.state.figures)
        return self.pick((self.thing, self.cell))()

    def any_to(self, kind):
        if kind == "Rewind":
            return self.random.randrange(-1, 30)
        return self.any_ally(kind) if kind == "Give" else self.any_near(kind)

    def any_near(self, _):
        return Pose(*self.cell(), self.pick(list(Facing)))

    def any_ally(self, _):
        return self.one_of(self.state.figures)

    def any_figures(self, kind):
        return tuple(self.any_ally(kind) for _ in range(self.pick((1, 1, 2))))

    def any_fixture(self, _):
        return self.one_of(self.state.scene.fixtures)

    def any_item(self, _):
        return self.one_of(
            [item.name for figure in self.state.figures.values() for item in figure.sheet.gear]
        )

    def any_sheet(self, kind):
        setting = self.state.setting
        return self.pick(list((setting.heroes if kind == "AddHero" else setting.foes).values()))

    def any_effort(self, kind):
        return self.pick(
            (
                Effort(twice=True),
                Effort(points=self.pick((1, 2, 3))),
                Effort(fate=True),
                Effort(augment=True),
                Effort(helpers=self.any_figures(kind)),
                Effort(range=self.pick(("touch", "long", "out of sight", "yonder")), cover=2),
            )
        )

    def any_reply(self, _=None):
        return self.pick(
            (
                Reply(),
                Reply(yes=True),
                Reply(points=1),
                Reply(fate=True),
                Reply(augment=True),
                Reply(total=14),
            )
        )

    def any_orders(self, _):
        return Orders(*(self.random.random() < 0.4 for _ in fields(Orders)))

    def any_parts(self, kind):
        return tuple(Share(self.design(), builder) for builder in self.any_figures(kind))

    def any_design(self, kind):
        return self.pick((self.design(), self.any_blueprint(kind)))

    def any_blueprint(self, _):
        return self.one_of(self.state.setting.blueprints)

    def any_skill(self, _):
        return self.one_of([*self.state.setting.skills, *self.state.setting.attributes])

    def any_spell(self, _):
        return self.one_of(self.state.setting.spells)

    def any_question(self, _):
        return self.one_of([question.id for question in self.state.questions])

    def any_site(self, _):
        return self.one_of(self.state.scene.sites)

    def any_pile(self, _):
        return self.one_of(self.state.scene.piles)

    def any_source(self, _):
        return self.thing()

    def any_at(self, _):
        return self.cell()

    def any_facing(self, _):
        return self.pick(list(Facing))

    def any_bricks(self, _):
        return self.pick((0, 5, 80))

    def any_side(self, _):
        return self.pick(("heroes", "foes"))

    def any_afar(self, _):
        return True

    def any_text(self, _):
        return self.pick(("Hello", "/roll 3D+1", "/roll nonsense"))

    def any_name(self, _):
        return self.pick(("Gizmo", "Ram", "pile"))

    def any_command(self, _):
        return self.command(self.pick([kind for kind in KINDS if kind.__name__ != "Overrule"]))

    any_vehicle = any_device = any_rival = any_operator = any_against = any_ally
    any_partners = any_helpers = any_others = any_figures
    any_door = any_fixture
    any_trap = any_source
    any_weapon = any_item
    any_damage = any_smash_damage = any_bricks
    any_hidden = any_mysterious = any_secret = any_ask = any_walk_up = any_afar
