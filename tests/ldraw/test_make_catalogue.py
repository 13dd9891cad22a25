import sqlite3
from collections import Counter
from contextlib import closing

from scripts.make_catalogue import make
from studwise.ldraw import Library
from studwise.ldraw.catalogue import unpack
from tests.ldraw.models import TINY_LIBRARY, line, text, zipped


def test_a_library_is_measured(tmp_path):
    extra = {
        "ldraw/parts/old.dat": text("0 ~Moved to newpart", line("newpart", colour=16)),
        "ldraw/LDConfig.ldr": "0 !COLOUR Trans_Blue CODE 33 VALUE #0020A0 EDGE #000B38 ALPHA 128",
    }
    (tmp_path / "library.zip").write_bytes(zipped(TINY_LIBRARY | extra))
    with closing(sqlite3.connect(":memory:")) as database:
        make(Library(tmp_path / "library.zip"), Counter(), database)
        (row,) = database.execute("SELECT figures, scale FROM parts WHERE name = 'newpart'")
        assert list(database.execute("SELECT * FROM aliases")) == [("old", "newpart", None)]
        assert list(database.execute("SELECT * FROM colours")) == [(33, "Trans Blue", 0x0020A0, 128)]
    bounds, studs, space = unpack(*row)
    assert bounds.tolist() == space[0].tolist() == [[-20, 0, 10], [20, 24, 10]]
    assert studs.tolist() == [[10, 0, 10]]
