"""Installed far from the checkout, the command builds and serves the same game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from e2e.support import play_move
from e2e.support.host import read_site

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "docs", "e2e", "tests")
ALONE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, env=ALONE, check=True)


def wheel(source, folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, source, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(source, folder):
    for words in (["init"], ["add", "--all"], ["commit", "--quiet", "--message=Test"]):
        run(*GIT, *words, cwd=source)
    return f"git+{source.as_uri()}"


def without_hashes(site):
    return {re.sub("-[0-9a-f]{12}", "", path) for path in site}


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_builds_and_serves(package, tmp_path, site_files, page, guard):
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=NOT_SOURCE)
    shutil.copy(ROOT / ".gitignore", source)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    requirement = package(source, tmp_path)
    python = shutil.which("python", path=programs)
    run(*PIP, "--python", python, "install", "--no-compile", requirement, cwd=tmp_path)
    source.rename(tmp_path / "gone")
    command = shutil.which("settecolori", path=programs)

    run(command, "build", "site", cwd=tmp_path)
    assert without_hashes(read_site(tmp_path / "site")) == without_hashes(site_files)
    run(command, "arena", "--help", cwd=tmp_path)

    serve = [command, "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(serve, cwd=tmp_path, env=ALONE, stdout=subprocess.PIPE) as server:
        try:
            [address] = re.findall(r"http://\S+", server.stdout.readline().decode())
            guard.sites.append(address)
            page.goto(f"{address}?game=scarpe&seed=1&seats=strong,human&speed=instant&lang=it")
            assert play_move(page)
        finally:
            server.terminate()
