"""The texts that the code shows, and their translations as .mo files."""

import ast
import io
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from settecolori.errors import CommandError

COMPLAINTS = (
    *("Complaint", "IllegalMove", "LinkError", "RecordError", "SetupError"),
    *("Unavailable", "Outdated"),
)
MARKERS = ("_", "N_", *COMPLAINTS)
"""What is called with a text to translate."""
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # the time of the build would make each a new version

Text = tuple[str | None, str | tuple[str, ...]]
"""A context if there is one, and the English: singular and plural if it has both."""


def texts_in(tree: ast.AST) -> Iterator[Text]:
    # Babel's own extractor would miss the calls inside f-strings on Python 3.11.
    for call in ast.walk(tree):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            match name, [getattr(argument, "value", None) for argument in call.args]:
                case "ngettext", [str(one), str(many), *_]:
                    yield None, (one, many)
                case "pgettext", [str(context), str(text)]:
                    yield context, text
                case _, [str(text)] if name in MARKERS:
                    yield None, text


def text_of(message: Message) -> Text:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def read(folder: Path) -> list[Catalog]:
    """All the .po files of one language."""
    parts = []
    for path in sorted(folder.glob("*.po")):
        try:
            data = io.BytesIO(path.read_bytes())
            parts.append(pofile.read_po(data, folder.name, abort_invalid=True))
        except (pofile.PoFileError, UnicodeError) as error:
            raise CommandError(f"{path} is not a valid catalogue: {error}") from error
    return parts


def compiled(parts: list[Catalog], only: Collection[Text] | None = None) -> bytes:
    merged = Catalog(parts[0].locale, fuzzy=False, charset="utf-8")
    merged.mime_headers = [("Plural-Forms", parts[0].plural_forms)]
    merged.creation_date = merged.revision_date = UNDATED
    for part in parts:
        for message in part:
            if message.id and (only is None or text_of(message) in only):
                merged[message.id] = message
    data = io.BytesIO()
    mofile.write_mo(data, merged)
    return data.getvalue()
