"""The table: one campaign, and the pages that are open on it.

Nothing here waits, so each command is decided, stored and told before the next is looked at.
"""

from studwise.errors import Refused
from studwise.game.feed import Feed
from studwise.game.journal import Entry
from studwise.model.commands import Command
from studwise.model.figure import HEROES
from studwise.model.scene import Scene
from studwise.model.seat import GM, Seat
from studwise.model.value import replace
from studwise.server.autoplay import Autoplay
from studwise.server.limits import Allowance, Limits
from studwise.server.links import Links
from studwise.server.messages import People, Person, Update, Welcome
from studwise.server.outbox import TRY_AGAIN
from studwise.server.storage.campaign import Campaign
from studwise.server.storage.home import Home
from studwise.server.upkeep import Upkeep
from studwise.server.visitor import Visitor


class Table:
    def __init__(self, home: Home, campaign: Campaign, address: str, limits: Limits | None = None) -> None:
        self.home = home
        self.seats = home.seats
        self.limits = limits or Limits()
        self.links = Links(home.seats, address)
        self.visitors: list[Visitor] = []
        self.autoplay = Autoplay(self)
        self.model_in_hand: Scene | None = None
        """The last one that the GM uploaded to place as a building."""
        self._allowances: dict[str, Allowance] = {}
        self._people: tuple[Person, ...] = ()
        self._lay_out(campaign)

    def play(self, command: Command, seat: Seat, command_id: str | None = None) -> None:
        """Raises `Refused`, and then nothing has changed."""
        if command_id is not None and self.campaign.journal.has_played(seat.id, command_id):
            return
        entry = self.campaign.game.play(command, seat, command_id)
        self._tell(entry)
        self.upkeep.stir()
        self.autoplay.stir()

    def seat(self, seat_id: str) -> Seat:
        """With the heroes that it plays now."""
        seat = self.seats.all.get(seat_id)
        if seat is None:
            raise Refused("There is no such seat")
        if seat.role != "player":
            return seat
        figures = self.campaign.game.state.figures
        picked = (id for id, owner in self.campaign.journal.picks.seats.items() if owner == seat_id)
        return replace(
            seat, figures=frozenset(id for id in picked if id in figures and figures[id].side == HEROES)
        )

    def allows(self, seat_id: str) -> bool:
        """Counts one message or request against a seat's rate, however many pages it has open."""
        if seat_id not in self._allowances:
            self._allowances[seat_id] = Allowance(self.limits)
        return self._allowances[seat_id].take()

    def pages_of(self, seat_id: str) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.seat_id == seat_id]

    def arrive(self, visitor: Visitor) -> None:
        # The oldest is most likely a phone's forgotten connection.
        for oldest in self.pages_of(visitor.seat_id)[: 1 - self.limits.sockets_per_seat]:
            oldest.outbox.close(TRY_AGAIN)
            self.visitors.remove(oldest)
        self._tell_people(visitor.seat_id)
        self.welcome(visitor)
        self.visitors.append(visitor)
        self.upkeep.stir()
        self.autoplay.stir()

    def leave(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self._tell_people()
            if self.visitors:
                self.autoplay.stir()

    def welcome(self, visitor: Visitor) -> None:
        eyes = visitor.eyes
        follower, pieces = self._feed.follow(eyes, visitor.backstage)
        visitor.follower = follower
        welcome = Welcome(
            campaign=self.campaign.id,
            you=self._person(visitor.seat_id),
            people=self._people,
            view=follower.view,
            pieces=pieces,
            log=self.campaign.journal.log_page(gm=eyes.role == "gm"),
            can_undo=follower.can_undo,
            can_redo=follower.can_redo,
            as_player=visitor.as_player,
            backstage=visitor.backstage,
        )
        visitor.send(welcome)

    def pick(self, seat: Seat, figure_id: str) -> None:
        figure = self.campaign.game.state.figures.get(figure_id)
        if figure is None or figure.side != HEROES:
            raise Refused("There is no such hero here")
        owner = self.seats.all.get(self.campaign.journal.picks.seats.get(figure_id, ""), GM)
        if owner.id not in (GM.id, seat.id):
            raise Refused(f"{owner.name} plays {figure.name}; they or the GM can let go")
        if seat.role == "spectator":
            self.seats.make_player(seat.id)
        self.campaign.journal.picks.set(figure_id, seat.id)
        self._tell(None)

    def release(self, figure_id: str) -> None:
        if figure_id in self.campaign.journal.picks.seats:
            self.campaign.journal.picks.set(figure_id, GM.id)
            self._tell(None)

    def remove(self, seat_id: str) -> None:
        if self.seat(seat_id).role == "gm":
            raise Refused("The GM's seat cannot be removed")
        self.seats.remove(seat_id)
        for visitor in self.pages_of(seat_id):
            visitor.dismiss("The GM has removed you from this table")
            self.visitors.remove(visitor)
        self._tell_people()

    def switch(self, campaign_id: str) -> None:
        """Everyone moves to another campaign. If it cannot be opened, this one goes on."""
        if campaign_id == self.campaign.id:
            return
        campaign = self.home.open(campaign_id, self.campaign.game.dice)
        self.close()
        self._lay_out(campaign)
        self._people = self._gather()
        for visitor in self.visitors:
            visitor.backstage = None
            self.welcome(visitor)
        self.autoplay.stir()

    def close(self) -> None:
        self.autoplay.stop()
        self.upkeep.stop()
        self.campaign.close()

    def _lay_out(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.upkeep = Upkeep(campaign, self.home.backups)
        self._feed = Feed(campaign.game)

    def _tell(self, entry: Entry | None) -> None:
        following = {visitor.follower: visitor for visitor in self.visitors}
        try:
            for follower, visitor in following.items():
                follower.seat = visitor.eyes
            for follower, news in self._feed.advance(entry, following):
                following[follower].send(Update(**vars(news)))
        except Exception:
            # The entry is stored. No page may go on with a view that has missed it.
            self._feed = Feed(self.campaign.game)
            for visitor in self.visitors:
                visitor.outbox.close(TRY_AGAIN)
            self.visitors.clear()
            raise
        self._tell_people()
        for visitor in self.visitors:
            if visitor.backstage and visitor.backstage not in self.campaign.game.state.shelf:
                visitor.backstage = None
                self.welcome(visitor)

    def _tell_people(self, arriving: str | None = None) -> None:
        people = self._gather(arriving)
        if people != self._people:
            self._people = people
            for visitor in self.visitors:
                visitor.send(People(self._person(visitor.seat_id), people))

    def _gather(self, arriving: str | None = None) -> tuple[Person, ...]:
        online = {arriving, *(visitor.seat_id for visitor in self.visitors)}
        seats = map(self.seat, self.seats.all)
        return tuple(
            Person(seat.id, seat.name, seat.role, tuple(sorted(seat.figures)), seat.id in online)
            for seat in seats
        )

    def _person(self, seat_id: str) -> Person:
        return next(person for person in self._people if person.id == seat_id)
