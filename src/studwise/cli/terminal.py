"""Writing to a terminal, whatever its encoding, without letting a user's text steer it."""

import json
import sys
from collections.abc import Mapping

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_SPELT_OUT = {code: ascii(chr(code))[1:-1] for code in _CONTROLS}


def printable(text: str) -> str:
    r"""One line with its control characters spelt out.

    >>> print(printable("Zoë\x1b[2J"))
    Zoë\x1b[2J
    """
    return text.translate(_SPELT_OUT)


def say(*lines: str) -> None:
    """Print each line as plain text."""
    print("\n".join(map(printable, lines)), flush=True)


def say_json(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer, allow_nan=False))


def bar(share: float, width: int) -> str:
    """A chart's bar, `share` of `width` long."""
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return ("█" if unicode else "#") * round(share * width)
