"""`studwise play`: serve the table."""

import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from studwise.cli.terminal import say

DataOption = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where campaigns are kept, if not the usual place."),
]


def run(
    scenario: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO or MODEL]", help="An adventure's name, or a file.")
    ] = None,
    host: Annotated[str, typer.Option(help="127.0.0.1 keeps the table to this computer.")] = "0.0.0.0",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8642, or the next free.")
    ] = None,
    data: DataOption = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address behind a proxy.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the GM's page.")] = False,
    library: Annotated[Path | None, typer.Option(help="An LDraw library, for true shapes.")] = None,
    setting: Annotated[str | None, typer.Option(help="A setting's name, or a file.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh. Earlier campaigns are kept.")] = False,
    new_links: Annotated[
        bool, typer.Option("--new-links", help="Close every earlier link and seat.")
    ] = False,
) -> None:
    """Serve the table to browsers, and print the GM's link, the players' link and its QR code.

    It resumes your last campaign of that scenario or model, or with none the one that you played last.

    \b
    Example:
      studwise play
      studwise play castle.io --new
    """
    from studwise.server import warming

    warming.hurry()

    from studwise.ldraw.library import find_library
    from studwise.server import network
    from studwise.server.app import client_folder
    from studwise.server.choosing import choose
    from studwise.server.serving import serve
    from studwise.server.storage.home import Home
    from studwise.server.table import Table

    public = network.public_address(public_url) if public_url else None
    parts = find_library(library)
    with ExitStack() as opened:
        listener = opened.enter_context(network.listen(host, port))
        home = Home(data)
        opened.callback(home.close)
        with _excusing_delay():
            campaign, remark = choose(home, scenario, setting, new, parts)
        opened.callback(campaign.close)
        if new_links:
            home.seats.revoke_all()

        port = listener.getsockname()[1]
        everywhere = network.is_everywhere(host)
        here = network.url_of("127.0.0.1" if everywhere else host, port)
        others = [network.url_of(address, port) for address in network.home_addresses()] if everywhere else []
        table = Table(home, campaign, public or next(iter(others), here))
        gm_link = table.links.for_gm(public or here)
        say(f"GM (keep it to yourself):  {gm_link}", f"Players:                   {table.links.invitation}")
        _show_code(table.links.invitation)
        if len(others) > 1 and not public:
            say("If phones cannot reach that address, try one of: " + ", ".join(others[1:]))
        if not (public or others) and (everywhere or network.is_private_to_this_computer(host)):
            say("Only this computer can reach the table.")
        if not client_folder().is_dir():
            say("The browser client has not been built: run `npm ci` and `npm run build` in web/.")
        say(
            f"{campaign.game.state.title}: {remark}",
            f"Every move is saved in {campaign.path}",
            "Ctrl-C stops.",
        )
        if not no_browser:
            _open_browser(gm_link)
        serve(table, listener, parts)


@contextmanager
def _excusing_delay() -> Iterator[None]:
    excuse = "Setting the table. The first time on a computer is the slowest."
    timer = threading.Timer(2, print, [excuse], {"file": sys.stderr})
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _show_code(link: str) -> None:
    import segno

    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    if blocks or sys.stdout.isatty():
        segno.make_qr(link, error="l").terminal(compact=blocks, border=2)


def _open_browser(link: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
