"""Follows "Adding a third game" of docs/architecture.md to the letter, in a copy of the project."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PROJECT = ("game", "ui", "settecolori", "seeds", "tests/fake")


def test_a_game_with_no_optional_part_opens_every_page(tmp_path):
    for folder in PROJECT:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tests/conftest.py", tmp_path / "tests")
    shutil.copy(HERE / "visits.py", tmp_path / "tests/test_visits.py")

    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    registry = tmp_path / "game/registry.py"
    listed = registry.read_text("utf-8").replace("\nNAMES = (", '\nNAMES = ("ends", ')
    registry.write_text(listed, "utf-8")

    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
