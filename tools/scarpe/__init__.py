"""Training and checking what Scarpe's searching players know. See docs/computer.md."""

import json
from pathlib import Path

from game.scarpe.bots import search


def save(name: str, weights: object) -> None:
    """Replace one of the files that `learned` reads."""
    path = Path(search.__file__).with_name(f"{name}.json")
    path.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {path}")
