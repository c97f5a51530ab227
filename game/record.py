"""Reading a record back into a match. `Match.record` writes it."""

import json
import re
from typing import Any

from game.errors import IllegalMove, RecordError, SetupError, quoted
from game.file_kinds import HEAD_BYTES, is_export, is_picture
from game.match import RECORD_FORMAT, Match, checked_seed
from game.registry import rules_of

MAX_BYTES = 256_000
MAX_NAME = 40
# A record nests three deep. Thousands would overflow the browser's stack inside the JSON parser.
MAX_DEPTH = 20
FIELDS = {"game": str, "players": int, "options": dict, "deal": dict, "moves": list}
_AS_ROUND = bytes.maketrans(b"[{]}", b"(())")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
FENCE = re.compile(r"(```|~~~)[`~]*\w*\s*")


def load(text: str | bytes) -> Match:
    """Replay a record. Anything wrong with it raises `RecordError`."""
    if not isinstance(text, str | bytes):
        raise RecordError("A record is text, not {kind}.", kind=type(text).__name__)
    head = text[:HEAD_BYTES]
    check_file(len(text), head if isinstance(head, bytes) else head.encode(errors="replace"))
    return from_fields(parse(decode(text)))


def check_file(size: int, head: bytes) -> None:
    """Refuse what can't be a record, by its size and first `HEAD_BYTES`, saying what it is."""
    _check_not_a_picture(head)
    if size > MAX_BYTES and is_export(head):
        raise _an_export()
    check_size(size)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError("The record is too large: the limit is {kb} kB.", kb=MAX_BYTES // 1000)


def decode(data: str | bytes) -> str:
    """The text of a JSON file, in whichever encoding an editor or a shell left it."""
    if isinstance(data, bytes):
        _check_not_a_picture(data)
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        text = error.object.decode("cp1252", errors="replace")  # Notepad's "ANSI"
    return _unfenced(text.strip("\ufeff\x1a \t\r\n"))


def parse(text: str, decoder: json.JSONDecoder | None = None) -> object:
    if not text:
        raise RecordError("The record is empty.")
    if _nests_too_deep(text):
        raise RecordError("This is not a record: its lists and objects nest too deeply.")
    try:
        return (decoder or DECODER).decode(text)
    except json.JSONDecodeError as error:
        if (mended := _without_trailing_commas(text)) != text:
            return parse(mended, decoder)
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise RecordError("The record is not valid JSON: it has been cut short.") from None
        raise RecordError(
            "The record is not valid JSON at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None


def from_fields(fields: object) -> Match:
    """Replay a record that is already parsed."""
    if not isinstance(fields, dict):
        raise RecordError("This is not a record: a record is a JSON object.")
    if "results" in fields and "game" not in fields:
        raise _an_export()
    check_format(_field(fields, "format", int), RECORD_FORMAT)
    name, players, options, deal, moves = (_field(fields, *field) for field in FIELDS.items())
    try:
        rules = rules_of(name)
        players, options = rules.checked_players(players), rules.checked_options(options)
        seed = None if fields.get("seed") is None else checked_seed(fields["seed"])
        materials = {name: _field(deal, name, str) for name in rules.materials}
        rules.check_deal(players, options, deal)
        deal = deal | rules.checked_materials(materials)
    except SetupError as error:
        raise RecordError("The record's set-up is wrong: {cause}", cause=error) from None
    match = rules(players, options, deal, seed)
    match.names = _names(fields.get("names"), players)
    for number, move in enumerate(moves, start=1):
        try:
            match.play(move)
        except IllegalMove as error:
            raise RecordError("Move {number}: {cause}", number=number, cause=error) from None
    return match


def check_format(version: object, newest: int) -> None:
    if type(version) is not int or version < 1:
        raise RecordError("There is no format {version}.", version=quoted(version))
    if version > newest:
        raise RecordError(
            "Format {version} comes from a newer version of Sette Colori. Update it to open this.",
            version=quoted(version),
        )


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if name not in fields:
        raise RecordError('The record has no "{name}".', name=name)
    if type(fields[name]) is not kind:
        raise RecordError(
            "The record's \"{name}\" can't be {value}.", name=name, value=quoted(fields[name])
        )
    return fields[name]


def _names(names: object, players: int) -> list[str] | None:
    if names is None:
        return None
    if not (isinstance(names, list) and len(names) == players and all(map(is_name, names))):
        raise RecordError(
            'The record\'s "names" must be one per player, each a line of up to {most} characters.',
            most=MAX_NAME,
        )
    return names


def is_name(name: object) -> bool:
    return isinstance(name, str) and name == clean_name(name)


def clean_name(name: str) -> str:
    """One short line, without what could steer a terminal or fail to encode."""
    kept = (c for c in name if not (c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff"))
    return "".join(kept)[:MAX_NAME]


def _check_not_a_picture(head: bytes) -> None:
    if is_picture(head):
        raise RecordError("This is a picture. Matches are saved in files that end in .json.")


def _an_export() -> RecordError:
    return RecordError("This is an export of many matches. Import it in Your record.")


def _unfenced(text: str) -> str:
    """What is inside a Markdown fence, as in a message that was pasted whole."""
    fence = None if text.startswith(("{", "[")) else FENCE.search(text)
    return text[fence.end() :].rsplit(fence[1], 1)[0].rstrip("`~ \t\r\n") if fence else text


def _without_trailing_commas(text: str) -> str:
    """Each becomes a space, so that another fault keeps its line and column."""
    strings_or_commas = r'"(?:[^"\\]|\\.)*+"?|(?<![,\s])\s*+,(?=\s*+[]}])|(?<=})\s*+,\Z'
    return re.sub(strings_or_commas, lambda m: m[0] if m[0][0] == '"' else m[0][:-1] + " ", text)


def _nests_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode(errors="replace").translate(_AS_ROUND, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):  # each round takes away the innermost pairs
        brackets = brackets.replace(b"()", b"")
    return b"()" in brackets or brackets.count(b"(") > MAX_DEPTH


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise RecordError("The record gives {name} two different values.", name=quoted(key))
        fields[key] = value
    return fields


def _bounded_int(digits: str) -> int:
    if len(digits) > 100:
        raise RecordError("The record holds a number that is far too long.")
    return int(digits)


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_bounded_int)
