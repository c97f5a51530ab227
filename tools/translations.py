"""List the texts that a language's catalogues lack, or hold in vain."""

import ast
import sys
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
MARKERS = ("_", "N_", "Complaint", "IllegalMove", "LinkError", "RecordError", "SetupError")

Text = tuple[str | None, str | tuple[str, ...]]
"""A context if there is one, and the English: singular and plural if it has both."""


def texts_in_source() -> dict[Text, Path]:
    """Each text that the page can show, with a file that uses it."""
    found: dict[Text, Path] = {}
    for file in sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "ui").rglob("*.py")]):
        # Babel's own extractor would miss the calls inside f-strings on Python 3.11.
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (text := _text_of(node)):
                found.setdefault(text, file.relative_to(ROOT))
    return found


def _text_of(call: ast.Call) -> Text | None:
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    match name, [getattr(argument, "value", None) for argument in call.args]:
        case "ngettext", [str(one), str(many), *_]:
            return None, (one, many)
        case "pgettext", [str(context), str(text)]:
            return context, text
        case _, [str(text)] if name in MARKERS:
            return None, text
    return None


def translations(language: str) -> list[tuple[Text, Message]]:
    found: list[tuple[Text, Message]] = []
    for file in sorted((ROOT / "ui" / "locales" / language).glob("*.po")):
        with file.open("rb") as catalogue:
            for message in read_po(catalogue):
                english = message.id if isinstance(message.id, str) else tuple(message.id)
                if english:
                    found.append(((message.context, english), message))
    return found


def main(language: str = "it") -> None:
    used, translated = texts_in_source(), dict(translations(language))
    for text, file in used.items():
        if text not in translated:
            print(f"missing  {file}: {text[1]!r}")
    for text in translated.keys() - used.keys():
        print(f"unused   {text[1]!r}")


if __name__ == "__main__":
    main(*sys.argv[1:])
