"""Finding a browser to test in, and installing one if the machine has none."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

SETTING = "SETTECOLORI_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
INSTALLERS = {
    "apt-get": [["update"], ["install", "--yes", "--no-install-recommends"]],
    "dnf": [["install", "--assumeyes"]],
    "pacman": [["--sync", "--noconfirm"]],
}
ARGUMENTS = ["--disable-gpu", "--disable-quic"]


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=ARGUMENTS)


def launch_profile(
    playwright: Playwright, folder: Path, preferences: dict[str, Any], **options: Any
) -> BrowserContext:
    """Chromium as people use it: with settings, and a cache on disk."""
    (folder / "Default").mkdir(parents=True, exist_ok=True)
    (folder / "Default" / "Preferences").write_text(json.dumps(preferences))
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(playwright), args=ARGUMENTS, **options
    )


def find_chromium(playwright: Playwright) -> str:
    """From the setting, from PATH, from Playwright's download, or from the system's packages."""
    if setting := os.environ.get(SETTING):
        if found := shutil.which(setting):
            return found
        raise RuntimeError(f"{SETTING} is {setting}, which is not a program.")

    def present() -> str | None:
        own = playwright.chromium.executable_path
        return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)

    if not present():
        with_libraries = ["--with-deps"] if shutil.which("apt-get") else []
        download = ["install", "--no-shell", *with_libraries, "chromium"]
        if subprocess.run([sys.executable, "-m", "playwright", *download]).returncode:
            install_packages("chromium")
    if found := present():
        return found
    raise RuntimeError(f"Chromium could not be installed. Install it, or name it in {SETTING}.")


def install_packages(*packages: str) -> None:
    """With the system's package manager, if it has a known one."""
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager and sys.platform != "win32":
        prefix = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        *preparations, install = INSTALLERS[manager]
        for words in [*preparations, [*install, *packages]]:
            subprocess.run([*prefix, manager, *words])
