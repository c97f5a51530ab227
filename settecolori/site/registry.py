"""Which npm registry this machine uses, read as npm would read it."""

import os
import re
from pathlib import Path

PUBLIC = "https://registry.npmjs.org"
SETTING = re.compile(r"""^[ \t]*((?:@[\w.-]+:)?registry)[ \t]*=[ \t]*["']?([^\s"';#]+)""", re.M)


def registry_of(package: str) -> str:
    """From the environment, else from the .npmrc in this folder, else from the user's."""
    users = Path(_from_environment("userconfig") or "~/.npmrc").expanduser()
    settings = _registries(users) | _registries(Path(".npmrc"))
    scope = package.partition("/")[0]
    chosen = settings.get(f"{scope}:registry") or settings.get("registry", PUBLIC)
    return (_from_environment("registry") or chosen).rstrip("/")


def _from_environment(key: str) -> str | None:
    name = f"npm_config_{key}"
    return os.environ.get(name) or os.environ.get(name.upper())


def _registries(npmrc: Path) -> dict[str, str]:
    try:
        text = npmrc.read_text("utf-8-sig", errors="replace")
    except OSError:
        return {}
    return {key: os.path.expandvars(address) for key, address in SETTING.findall(text)}
