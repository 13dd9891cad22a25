"""The links that open the table. The secret is in the fragment, which no server or proxy ever sees."""

from studwise.errors import Refused
from studwise.model.seat import GM
from studwise.server.cards import Invite
from studwise.server.storage.seats import Seats


class Links:
    """Only digests are stored, so each start makes new links. The earlier ones go on working."""

    def __init__(self, seats: Seats, address: str) -> None:
        self._seats = seats
        self.address = address
        """Where players find the table."""
        self.gm_key = seats.new_key(GM.id)
        self.invitation_key = seats.new_invitation()

    @property
    def invitation(self) -> str:
        return f"{self.address}#join={self.invitation_key}"

    def for_gm(self, address: str) -> str:
        return f"{address}#gm={self.gm_key}"

    def renew_invitation(self) -> None:
        self.invitation_key = self._seats.renew_invitation()

    def to_seat(self, seat_id: str) -> str:
        if seat_id not in self._seats.all:
            raise Refused("There is no such seat")
        if seat_id == GM.id:
            return self.for_gm(self.address)
        return f"{self.address}#seat={self._seats.new_key(seat_id)}"


def invite(url: str) -> Invite:
    import segno

    return Invite(url, segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))
