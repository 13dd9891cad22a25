"""Behind nginx, on a subpath, with TLS: the very lines of docs/hosting.md."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

from studwise.model.commands.table import Say
from tests.server.inside import Inside
from tests.server.test_routes import TOWER

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"

AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    server {
        listen 127.0.0.1:PORT ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        LOCATION
    }
}
"""
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=table -addext"


@contextmanager
def proxy(folder, table_port):
    """Gives the table's address through it, and the trust to put in its certificate."""
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    location = re.search("(?s)```nginx\n(.*?)```", HOSTING.read_text("utf-8"))[1].replace(
        "8642", str(table_port)
    )
    (folder / "nginx.conf").write_text(AROUND.replace("PORT", str(port)).replace("LOCATION", location))
    subprocess.run(
        [*CERTIFY.split(), "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True, capture_output=True
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            deadline = time.monotonic() + 30
            while not (folder / "nginx.pid").exists():
                assert nginx.poll() is None and time.monotonic() < deadline, (
                    folder / "error.log"
                ).read_text()
                time.sleep(0.01)
            yield f"https://127.0.0.1:{port}/bricks/", ssl.create_default_context(cafile=folder / "cert.pem")
        finally:
            nginx.terminate()


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
def test_the_table_works_behind_nginx_on_a_subpath_with_tls(tmp_path, drawn, monkeypatch):
    (tmp_path / "client").mkdir()
    (tmp_path / "client" / "index.html").write_text("<!doctype html><title>Studwise</title>")
    monkeypatch.setenv("STUDWISE_CLIENT", str(tmp_path / "client"))
    with Inside(tmp_path / "data", drawn.state) as server, proxy(tmp_path, server.port) as (url, trust):
        server.http.close()
        server.url, server.http = url, httpx.Client(verify=trust, trust_env=False, timeout=120)
        assert "Studwise" in server.http.get(url.rstrip("/"), follow_redirects=True).text
        gm, ann = server.connect(server.gm_token, ssl=trust), server.connect(server.seat("Ann"), ssl=trust)
        ann.play(Say("from afar"))
        assert gm.catch_up().texts == ["from afar"]
        large = {"files": ("tower.ldr", TOWER + b"0 // a remark\n" * 100_000)}
        assert server.request("POST", "api/models/scene", files=large).json()["pieces"] == 2
        server.hang_up()
    logged = (tmp_path / "access.log").read_text()
    assert "/bricks/api/join" in logged
    assert not any(key in logged for key in (server.gm_token, server.invitation, ann.token))
