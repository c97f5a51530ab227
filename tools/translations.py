"""List the texts that a language's catalogues lack, or hold in vain."""

import ast
import sys
from pathlib import Path

from babel.messages.catalog import Message

from settecolori.site import catalogues
from settecolori.site.catalogues import Text

ROOT = Path(__file__).parent.parent


def texts_in_source() -> dict[Text, Path]:
    """Each text that the page can show, with a file that uses it."""
    found: dict[Text, Path] = {}
    for file in sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "ui").rglob("*.py")]):
        for text in catalogues.texts_in(ast.parse(file.read_bytes())):
            found.setdefault(text, file.relative_to(ROOT))
    return found


def translations(language: str) -> list[tuple[Text, Message]]:
    parts = catalogues.read(ROOT / "ui" / "locales" / language)
    return [(catalogues.text_of(m), m) for part in parts for m in part if m.id]


def main(language: str = "it") -> None:
    used, translated = texts_in_source(), dict(translations(language))
    for text, file in used.items():
        if text not in translated:
            print(f"missing  {file}: {text[1]!r}")
    for text in translated.keys() - used.keys():
        print(f"unused   {text[1]!r}")


if __name__ == "__main__":
    main(*sys.argv[1:])
