"""All that a device keeps as one file, to carry to another. docs/storage.md has the format."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from game.code import is_intact
from game.errors import Complaint, RecordError
from game.file_kinds import is_export, is_picture
from game.record import decode
from ui.features.record.long_json import parse_export
from ui.model import days, profiles, results, save_format, saves, settings
from ui.model.profiles import PROFILE_FORMAT, Profile
from ui.model.results import RESULT_FORMAT, Result, breathing
from ui.model.save_format import SAVE_FORMAT
from ui.model.store import Document, Store, bad_field, document, field, written

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told what share of some work is done."""

ARCHIVE_FORMAT = 2
MAX_BYTES = 20_000_000
"""Full storage is about 5 MB, which an editor's indentation and UTF-16 can treble."""
SHARED = ("deck:", results.REVIEW_PREFIX)
OWN = (settings.KEY, days.PREFIX, "puzzle:")
"""The keys that travel unread. Those of play between devices stay: they hold a seat's secret."""
ANY_FORMAT = sys.maxsize


class Player(NamedTuple):
    profile: Profile
    own: dict[str, Document]


class Archive(NamedTuple):
    results: list[Result]
    """The newest first."""
    players: list[Player]
    matches: list[Document]
    """The unfinished ones."""
    shared: dict[str, Document]


def has_anything(store: Store) -> bool:
    """Besides settings, which alone are not worth a file."""
    kept = (results.PREFIX, profiles.PREFIX, *SHARED, *(key for key in OWN if key != settings.KEY))
    return any(key.startswith(kept) for key in store.keys("")) or bool(_unfinished(store))


async def gather(store: Store, progress: Progress) -> Archive:
    """What is stored now. What `read` would refuse is kept aside instead, and reported."""

    async def unread(prefixes: Iterable[str], owner: Profile) -> dict[str, Document]:
        keys = [key for prefix in prefixes for key in store.keys(owner.key(prefix))]
        found = {key: store.load(key, ANY_FORMAT, dict) async for key in breathing(keys)}
        return {key.removeprefix(owner.key("")): value for key, value in found.items() if value}

    def match(key: str) -> Document | None:
        return store.load(key, SAVE_FORMAT, _match)

    def result(key: str) -> Result | None:
        return store.load(key, RESULT_FORMAT, _result)

    found = await _each(store.keys(results.PREFIX), result, progress)
    return Archive(
        sorted(filter(None, found), key=lambda result: -result.finished),
        [Player(profile, await unread(OWN, profile)) for profile in profiles.everyone(store)],
        [*filter(None, map(match, _unfinished(store)))],
        await unread(SHARED, Profile()),
    )


async def write(archive: Archive) -> str:
    lines = [written(result.to_document()) async for result in breathing(archive.results)]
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
    try:
        found = await parse_export(text) if text.startswith("{") or is_export(data) else None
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

    async def listed(name: str, newest: int, build: Callable[[Document], T]) -> list[T]:
        def entry(numbered: tuple[int, object]) -> T:
            try:
                return build(document(numbered[1], newest))
            except Complaint as cause:
                raise RecordError(
                    'In "{name}", number {number}: {cause}',
                    name=name,
                    number=numbered[0],
                    cause=cause,
                ) from None

        entries = list(enumerate(field(stored, name, list), start=1))
        return await _each(entries, entry, progress)

    found = await listed("results", RESULT_FORMAT, _result)
    return Archive(
        sorted(found, key=lambda result: -result.finished),
        await listed("profiles", PROFILE_FORMAT, _player),
        await listed("matches", SAVE_FORMAT, _match),
        _unread(stored, "shared", SHARED),
    )


async def _each(items: list[Any], build: Callable[[Any], T], progress: Progress) -> list[T]:
    built: list[T] = []
    async for item in breathing(items):
        built.append(build(item))
        if len(built) % results.BETWEEN_BREATHS == 0:
            progress(len(built) / len(items))
    return built


def _result(stored: Document) -> Result:
    result = Result.from_document(stored)
    _check_key("id", result.id)
    if not is_intact(result.code):  # once stored, it would shut out a good copy
        raise bad_field("code", result.code)
    return result


def _player(stored: Document) -> Player:
    return Player(Profile.from_document(stored), _unread(stored, "own", OWN))


def _match(stored: Document) -> Document:
    _check_key("id", save_format.read(stored).id)
    return stored


def _unread(stored: Document, name: str, prefixes: tuple[str, ...]) -> dict[str, Document]:
    entries = field(stored, name, dict)
    for key in entries:
        _check_key(name, key, prefixes)
    return {key: document(value, ANY_FORMAT) for key, value in entries.items()}


def _check_key(name: str, key: str, prefixes: tuple[str, ...] = ("",)) -> None:
    if not (key and key.isprintable() and key.startswith(prefixes)):
        raise bad_field(name, key)


def _unfinished(store: Store) -> list[str]:
    listed = saves.Saves(store).listed()
    return [saves.PREFIX + save.id for save in listed if save.is_in_progress]
