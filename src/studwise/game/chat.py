"""Table talk, and the dice that are rolled in it."""

from studwise.dice.code import DieCode
from studwise.dice.roll import Dice, Throw, Wild, check_typed
from studwise.errors import Malformed
from studwise.model.log import Line
from studwise.model.seat import Seat


def chat_line(text: str, seat: Seat, dice: Dice, wild: Wild) -> Line:
    word, _, rest = text.strip().partition(" ")
    if word.lower() not in ("/roll", "/r"):
        return Line(text.strip(), "chat", seat.name)
    written, typed, total = rest.partition("=")
    code = DieCode.parse(written)
    if not typed:
        throw = dice.throw(code, wild)
    elif total.strip().isdecimal() and len(total) < 8:
        check_typed(code, int(total), wild=wild)
        throw = Throw.typed_in(int(total))
    else:
        raise Malformed("Give real dice as a whole number, like /roll 4D+2 = 17")
    return Line(f"rolls {code}: {throw.total}", "roll", seat.name, throw=throw)
