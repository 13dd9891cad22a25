import pickle
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from studwise.cli import run
from studwise.errors import Malformed
from studwise.ldraw import Library, find_library, install, library
from tests.ldraw.models import TINY_LIBRARY, line, text, zipped

WHOLE = zipped(TINY_LIBRARY)


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    monkeypatch.delenv("LDRAWDIR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(library, "user_data_path", lambda *_, **__: tmp_path / "data")
    return library.installed_path()


@pytest.fixture
def folder(tmp_path):
    for name, content in TINY_LIBRARY.items():
        path = tmp_path / name.upper()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "LDRAW"


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        damaged = WHOLE[:70] + bytes(10) + WHOLE[80:]
        bodies = {"/whole": WHOLE, "/cut": WHOLE[:100], "/page": b"<html>", "/damaged": damaged}
        if self.path not in bodies:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(WHOLE if self.path == "/cut" else bodies[self.path])))
        self.end_headers()
        self.wfile.write(bodies[self.path])

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_part_is_flattened_with_its_top_studs_apart(folder):
    mesh = pickle.loads(pickle.dumps(Library(folder))).mesh("NewPart.dat")
    assert mesh.triangles.shape == (2, 3, 3)
    assert mesh.studs.tolist() == [[10, 0, 10]]
    assert Library(folder).mesh("../parts/newpart") is None


def test_a_mirrored_subpart_still_faces_outward_and_takes_its_colour(folder):
    meshes = [Library(folder).mesh_of(line("newpart", turn=np.diag([side, 1, 1]))) for side in (1, -1)]
    normals = [np.cross(*np.diff(mesh.triangles[0], axis=0)).tolist() for mesh in meshes]
    assert normals[0] == normals[1]
    assert meshes[0].colours.tolist() == [4, 4]


def test_a_part_that_contains_itself(tmp_path):
    (tmp_path / "loop.zip").write_bytes(zipped({"parts/a.dat": text(line("a"))}))
    with pytest.raises(Malformed, match="contains itself"):
        Library(tmp_path / "loop.zip").mesh("a")


def test_which_library_is_used(folder, installed, monkeypatch, tmp_path):
    assert find_library() is None
    installed.parent.mkdir()
    installed.write_bytes(WHOLE)
    assert find_library().path == installed
    monkeypatch.setenv("LDRAWDIR", str(folder))
    assert find_library().path == folder
    assert find_library(installed).path == installed
    monkeypatch.setenv("LDRAWDIR", str(tmp_path / "data"))
    with pytest.raises(Malformed, match=r"LDRAWDIR .* no parts folder"):
        find_library()


def test_install(site, installed, capsys):
    assert run(["parts", "install", "--url", f"{site}/whole"]) == 0
    assert run(["parts"]) == 0
    assert installed.read_bytes() == WHOLE
    assert capsys.readouterr().out.count(str(installed)) == 2


def test_install_tells_its_progress(site):
    told = []
    install.install_library(f"{site}/whole", lambda *progress: told.append(progress))
    assert told[-1] == (len(WHOLE), len(WHOLE))


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("cut", "broke off"),
        ("page", "not an unbroken"),
        ("damaged", "not an unbroken"),
        ("gone", "Not Found"),
    ],
)
def test_a_failed_install_keeps_the_old_library(site, installed, capsys, path, cause):
    installed.parent.mkdir()
    installed.write_bytes(b"old")
    assert run(["parts", "install", "--url", f"{site}/{path}"]) == 2
    assert cause in capsys.readouterr().err
    assert [each.read_bytes() for each in installed.parent.iterdir()] == [b"old"]


def test_a_download_has_a_limit(site, monkeypatch):
    monkeypatch.setattr(install, "MAX_DOWNLOAD", 100)
    with pytest.raises(Malformed, match="larger than"):
        install.install_library(f"{site}/whole")
