#!/usr/bin/env python3
"""Sette Colori from a checkout. Sets up what it needs in .venv, and touches nothing else.

python3 run.py               open the game
python3 run.py test          run every check and every test
python3 run.py test ARGS     run pytest alone, with these arguments
python3 run.py COMMAND ...   the same as `settecolori COMMAND ...`
"""

import hashlib
import http.client
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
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
PIP_PAUSES_SECONDS = (1, 4)

# Each platform has a cache of its own, or each run would throw away the last one's.
TYPE_CHECKS = [
    ["mypy", f"--platform={platform}", f"--cache-dir=.mypy_cache/{platform}"]
    for platform in ("linux", "darwin", "win32")
]
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], *TYPE_CHECKS]
ALL_TESTS = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def main(words: "list[str]") -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    requirements = project["project"]["dependencies"]
    if words[:1] != ["test"]:
        set_up(requirements)
        return run("settecolori", *words)
    set_up(requirements + project["dependency-groups"]["test"])
    os.chdir(ROOT)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running = [(check, pool.submit(run, *check)) for check in ([] if words[1:] else CHECKS)]
    failed = [check for check, status in running if status.result()]
    if run(*(tests := ["pytest", *(words[1:] or ALL_TESTS)])):
        failed.append(tests)
    for step in failed:
        print("Failed:", *step, file=sys.stderr)
    return 1 if failed else 0


def run(program: str, *words: str) -> int:
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [str(PYTHON), "-P", "-m", program, *words]
    if program == "lint-imports":  # a script, with no module to run
        command = [str(PYTHON.with_name(program)), *words]
    environment = {**os.environ, "PYTHONPATH": path}
    if program == "settecolori" and os.name == "posix":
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


def download_pip() -> bytes:
    """Only Linux distributions leave pip out, and their Pythons have root certificates."""
    for pause in (0, *PIP_PAUSES_SECONDS):
        time.sleep(pause)
        try:
            with urllib.request.urlopen(PIP_WHEEL, timeout=30) as response:
                data: bytes = response.read()
            if hashlib.sha256(data).hexdigest() == PIP_SHA256:
                return data
            cause = "what arrived does not match its hash"
        except (OSError, http.client.HTTPException) as error:
            cause = str(error)
    raise OSError(f"pip could not be downloaded ({cause})")


def install_pip() -> None:
    data = download_pip()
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
