"""Run Studwise from a clone, installing what it needs into `.venv` first.

python run.py play [OPTIONS]     start a game; any other `studwise` command works too
python run.py test [OPTIONS]     run the tests; the options go to pytest
python run.py lint               ruff, mypy, import-linter, Biome and tsc
python run.py bench [OPTIONS]    run the benchmarks beside their peers
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], cwd=ROOT, check=True)


def install(extras: str = "") -> None:
    """Install the project, which builds its client, unless nothing that goes into either has changed."""
    web = ROOT / "web"
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt", ROOT / "docs/rules.md", *web.glob("*.*")]
    sources += web.glob("src/**/*.*")
    fingerprint = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text("utf-8") == fingerprint:
        return
    print("Installing Studwise into .venv. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    run(
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--constraint",
        "constraints.txt",
        "--editable",
        f".{extras}",
    )
    for done in {stamp, VENV / "installed"}:
        done.write_text(fingerprint, "utf-8")


def install_test_programs() -> None:
    """Chromium always. The tests that need nginx or pdftoppm skip where those are missing."""
    missing = [
        package
        for program, package in (("nginx", "nginx-light"), ("pdftoppm", "poppler-utils"))
        if not shutil.which(program)
    ]
    has_chromium = any(map(shutil.which, CHROMIUM_NAMES))
    can_install = shutil.which("apt-get") and os.geteuid() == 0
    if can_install and "ID=debian" in Path("/etc/os-release").read_text("utf-8"):
        missing += [] if has_chromium else ["chromium"]
        if missing:
            run("apt-get", "update", "--quiet")
            run("apt-get", "install", "--yes", "--quiet", *missing)
    elif not has_chromium:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def main(command: str = "play", *options: str) -> int:
    if command == "lint":
        install("[test,lint]")
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(PYTHON.with_name("lint-imports"))
        run(shutil.which("npm"), "--prefix", "web", "run", "check")
        return 0
    if command in ("test", "bench"):
        install("[test,lint]" if command == "test" else "[test,peers]")
        install_test_programs()
        run(PYTHON, "-m", "pytest" if command == "test" else "benchmarks", *options)
        return 0
    install()
    with subprocess.Popen([PYTHON, "-m", "studwise", command, *options]) as studwise:
        try:
            return studwise.wait()
        except KeyboardInterrupt:  # It has had the Ctrl-C too, and is closing the campaign.
            return studwise.wait()


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Studwise needs Python 3.11 or newer.")
    try:
        sys.exit(main(*sys.argv[1:]))
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
