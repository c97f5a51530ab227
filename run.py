#!/usr/bin/env python3
"""Sette Colori from a checkout. Sets up what it needs in .venv, and touches nothing else.

python3 run.py               open the game
python3 run.py test          run every check and every test
python3 run.py test ARGS     run pytest alone, with these arguments
python3 run.py COMMAND ...   the same as `settecolori COMMAND ...`
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Sette Colori needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "settecolori-requirements.txt"

# For a Python that comes without pip, as Debian's and Ubuntu's do.
PIP_WHEEL = (
    "https://files.pythonhosted.org/packages/81/58/"
    "267b69da183283de67d6f1567dca30b7725f556a5a96451a096e426097e4/pip-26.3.1-py3-none-any.whl"
)
PIP_SHA256 = "5a08f47025d7d2502ca1434017098ba9ad26ab253cbfde8065aa4accc0d22afb"

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])
ALL_TESTS = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def main(words: "list[str]") -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    requirements = project["project"]["dependencies"]
    if words[:1] != ["test"]:
        set_up(requirements)
        return run("settecolori", *words)
    set_up(requirements + project["dependency-groups"]["test"])
    os.chdir(ROOT)
    steps = [["pytest", *words[1:]]] if words[1:] else [*CHECKS, ["pytest", *ALL_TESTS]]
    failed = [step for step in steps if run(*step)]
    for step in failed:
        print("Failed:", *step, file=sys.stderr)
    return 1 if failed else 0


def run(module: str, *words: str) -> int:
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [str(PYTHON), "-P", "-m", module, *words]
    environment = {**os.environ, "PYTHONPATH": path}
    if module == "settecolori" and os.name == "posix":
        os.execve(PYTHON, command, environment)  # so that stopping this stops the server
    return subprocess.run(command, env=environment).returncode


def set_up(requirements: "list[str]") -> None:
    if not PYTHON.exists():
        INSTALLED.unlink(missing_ok=True)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", VENV], check=True)
    installed = INSTALLED.read_text("utf-8").splitlines() if INSTALLED.exists() else []
    if set(requirements) <= set(installed):
        return
    print(f"Installing what is needed in {VENV}, once...", file=sys.stderr)
    if not (succeeds("pip", "--version") or succeeds("ensurepip")):
        install_pip()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, *requirements], check=True)
    INSTALLED.write_text("\n".join(requirements), "utf-8")


def succeeds(*words: str) -> bool:
    return subprocess.run([PYTHON, "-m", *words], capture_output=True).returncode == 0


def install_pip() -> None:
    with urllib.request.urlopen(PIP_WHEEL, timeout=30) as response:
        data = response.read()
    if hashlib.sha256(data).hexdigest() != PIP_SHA256:
        raise OSError("the download of pip does not match its hash")
    with tempfile.TemporaryDirectory() as folder:
        wheel = Path(folder, PIP_WHEEL.rpartition("/")[2])
        wheel.write_bytes(data)
        command = [str(PYTHON), "-m", "pip", "install", "-q", "--ignore-installed", str(wheel)]
        subprocess.run(command, env={**os.environ, "PYTHONPATH": str(wheel)}, check=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error if isinstance(error, OSError) else "see above"
        sys.exit(
            f"The set-up failed: {cause}. It needs the network the first time; check that and run "
            f"this again. Deleting {VENV} starts afresh."
        )
    except KeyboardInterrupt:
        sys.exit(130)
