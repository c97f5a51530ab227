"""All that a device keeps as one file, to carry to another. docs/storage.md has the format."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.code import is_intact
from game.errors import Complaint, RecordError
from game.file_kinds import is_export, is_picture
from game.record import decode, parse
from ui.features.record.export_json import in_entry, parse_export
from ui.model import kinds, profiles, save_format, saves
from ui.model.kinds import MATCH, PROFILE, RESULT, Kind
from ui.model.profiles import Profile
from ui.model.results import Result
from ui.model.slices import SLICE, in_slices
from ui.model.store import Document, Store, bad_field, document, field, written

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told what share of some work is done."""

ARCHIVE_FORMAT = 3
MAX_BYTES = 20_000_000
"""Full storage is about 5 MB, which an editor's indentation and UTF-16 can treble."""
MAX_CONTAINERS = 1_000_000
"""More lists and objects than storage can hold. It bounds the memory that parsing takes."""


class Player(NamedTuple):
    profile: Profile
    own: dict[str, Document]


class Archive(NamedTuple):
    results: list[Result]
    """The newest first."""
    players: list[Player]
    """Never empty."""
    matches: list[Document]
    """The unfinished ones."""
    shared: dict[str, Document]


def has_anything(store: Store) -> bool:
    """Besides settings, which alone are not worth a file."""
    kept = filter(None, map(kinds.of, store.keys("")))
    is_worth_it = any(kind.is_exported and kind not in (kinds.SETTINGS, MATCH) for kind in kept)
    return is_worth_it or bool(_unfinished(store))


async def gather(store: Store, progress: Progress) -> Archive:
    """What is stored at this instant, whatever any tab does next.

    What `read` would refuse is kept aside instead, and reported.
    """
    texts, everyone, unfinished = store.items(""), profiles.everyone(store), _unfinished(store)

    def load(key: str, kind: Kind, build: Callable[[Document], T]) -> T | None:
        return store.read(key, texts[key], kind.format, build) if key in texts else None

    async def unread(whose: str, prefix: str = "") -> dict[str, Document]:
        names = (key.removeprefix(prefix) for key in texts if key.startswith(prefix))
        wanted = [(name, kind) for name in names if (kind := _unread_kind(name, whose))]
        found = {name: load(prefix + name, kind, dict) async for name, kind in in_slices(wanted)}
        return {name: value for name, value in found.items() if value}

    ended = [key for key in texts if key.startswith(RESULT.prefix)]
    found = await _each(ended, lambda key: load(key, RESULT, _result), progress)
    return Archive(
        _newest_first(filter(None, found)),
        [Player(profile, await unread("player", profile.key(""))) for profile in everyone],
        [stored for key in unfinished if (stored := load(key, MATCH, _match))],
        await unread("everyone"),
    )


async def write(archive: Archive) -> str:
    lines = [written(result.to_document()) async for result in in_slices(archive.results)]
    rest = {
        "profiles": [p.profile.to_document() | {"own": p.own} for p in archive.players],
        "matches": archive.matches,
        "shared": archive.shared,
    }
    # The results come first, since that is how Open a match knows a large file for an export.
    listed = ",\n".join(lines)
    return f'{{"format": {ARCHIVE_FORMAT}, "results": [\n{listed}\n], {json.dumps(rest)[1:]}\n'


def check_file(size: int, head: bytes) -> None:
    """Refuse what can't be an export, by its size and first bytes, saying what it is."""
    if is_picture(head):
        raise RecordError("This is a picture. An export is a file that ends in .json.")
    if size > MAX_BYTES:
        raise RecordError(
            "The file is over {mb} MB, which is larger than any export.", mb=MAX_BYTES // 10**6
        )


async def read(data: bytes, progress: Progress) -> Archive:
    """All of it, or else `RecordError`."""
    check_file(len(data), data)
    if not (text := decode(data)):
        raise RecordError("The file is empty.")
    may_be_one = text.startswith("{") or is_export(data)
    is_small_enough = text.count("{") + text.count("[") <= MAX_CONTAINERS
    try:
        found = parse_export(text) if may_be_one and is_small_enough else None
        if isinstance(found, dict) and isinstance(found.get("results"), list):
            return await _archive(document(found, ARCHIVE_FORMAT), progress)
    except Complaint as cause:
        raise RecordError("Nothing was imported from the file. {cause}", cause=cause) from None
    if isinstance(found, dict) and "moves" in found:
        raise RecordError("This is one match. To see it, use Open a match in the menu.")
    raise RecordError("This file is not an export of your record.")


async def _archive(stored: Document, progress: Progress) -> Archive:
    if stored["format"] == 1:
        stored |= {"profiles": [], "matches": [], "shared": {}}

    async def listed(name: str, kind: Kind, build: Callable[[Document], T]) -> list[T]:
        texts = field(stored, name, list)

        def entry(index: int) -> T:
            try:
                return build(document(parse(texts[index]), kind.format))
            except Complaint as cause:
                raise in_entry(name, index + 1, cause) from None

        return await _each(range(len(texts)), entry, progress)

    return Archive(
        _newest_first({r.id: r for r in await listed("results", RESULT, _result)}.values()),
        await listed("profiles", PROFILE, _player) or [Player(Profile(), {})],
        await listed("matches", MATCH, _match),
        _unread(stored, "shared", "everyone"),
    )


async def _each(items: Sequence[Any], build: Callable[[Any], T], progress: Progress) -> list[T]:
    built: list[T] = []
    async for item in in_slices(items):
        built.append(build(item))
        if len(built) % SLICE == 0:
            progress(len(built) / len(items))
    return built


def _newest_first(found: Iterable[Result]) -> list[Result]:
    return sorted(found, key=lambda result: -result.finished)


def _result(stored: Document) -> Result:
    result = Result.from_document(stored)
    _check_key("id", result.id)
    if not is_intact(result.code):  # once stored, it would shut out a good copy
        raise bad_field("code", result.code)
    return result


def _player(stored: Document) -> Player:
    return Player(Profile.from_document(stored), _unread(stored, "own", "player"))


def _match(stored: Document) -> Document:
    _check_key("id", save_format.read(stored).id)
    return stored


def _unread_kind(key: str, whose: str) -> Kind | None:
    """The kind of a key that travels as it is stored, to be read by its own feature."""
    kind = None if key.startswith(kinds.OWN) else kinds.of(key)
    travels = kind and kind.is_exported and kind.whose == whose
    return kind if travels and kind not in (RESULT, PROFILE, MATCH) else None


def _unread(stored: Document, name: str, whose: str) -> dict[str, Document]:
    entries = field(stored, name, dict)
    for key, value in entries.items():
        _check_key(name, key)
        if (kind := _unread_kind(key, whose)) is None:
            raise bad_field(name, key)
        document(value, kind.format)
    return entries


def _check_key(name: str, key: str) -> None:
    if not (key and key.isprintable()):
        raise bad_field(name, key)


def _unfinished(store: Store) -> list[str]:
    listed = saves.Saves(store).listed()
    return [MATCH.prefix + save.id for save in listed if save.is_in_progress]
