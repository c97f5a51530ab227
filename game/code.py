"""A record, or just its moves, as a short code for links. docs/storage.md has the formats."""

import base64
import json
import zlib

from game.errors import RecordError, SetupError
from game.match import RECORD_FORMAT, Match
from game.packing import Packer, Unpacker, sealed, unsealed
from game.record import MAX_BYTES, check_format, check_size, decode, from_fields, parse
from game.registry import rules_of

CODE_FORMAT = 1
FIRST_CHOICE = ord("0")
PARTS = (int, str, int, dict, int | None, dict, list | None, str)
CHECK_DIGITS = 3
MOVE_COUNTS = range(1024)


def to_code(match: Match) -> str:
    replay, choices = match.rewound(0), ""
    for move in match.moves:
        choices += chr(FIRST_CHOICE + sorted(replay.legal_moves()).index(move))
        replay.play(move)
    deal = dict(match.deal)
    if match.follows_its_seed:
        del deal["cards"]
    options = {k: value for k, value in match.options.items() if value != match.choices[k][0]}
    parts = [
        CODE_FORMAT,
        match.name,
        match.players,
        options,
        match.seed,
        deal,
        match.names,
        choices,
    ]
    packed = zlib.compress(json.dumps(parts, separators=(",", ":")).encode(), level=9)
    # Base 32 survives a change of letter case, which base 64 would not.
    return to_letters(packed)


def from_code(code: str) -> Match:
    """Replay a code. Anything wrong with it raises `RecordError`."""
    match, choices = _opened(code)
    for choice in choices:
        legal, index = sorted(match.legal_moves()), ord(choice) - FIRST_CHOICE
        if not 0 <= index < len(legal):
            raise _damaged()
        match.play(legal[index])
    return match


def dealt_in(code: str) -> Match:
    """Its match before any move, which is far quicker than replaying it."""
    return _opened(code)[0]


def _opened(code: str) -> tuple[Match, str]:
    parts = parse(decode(_unpack(code)))
    if not isinstance(parts, list) or not parts:
        raise _damaged()
    check_format(parts[0], CODE_FORMAT)
    if len(parts) != len(PARTS) or not all(map(isinstance, parts, PARTS)):
        raise _damaged()
    _, name, players, options, seed, deal, names, choices = parts
    if "cards" not in deal:
        try:
            deal["cards"] = rules_of(name).dealt(players, seed, options).deal["cards"]
        except SetupError as error:
            raise RecordError("The record's set-up is wrong: {cause}", cause=error) from None
    header = {"format": RECORD_FORMAT, "game": name, "players": players, "options": options}
    match = from_fields(header | {"seed": seed, "deal": deal, "names": names, "moves": []})
    return match, choices


def names_in(code: str) -> object:
    """What it gives as the players' names, unchecked, and without replaying it."""
    parts = parse(decode(_unpack(code)))
    return parts[-2] if isinstance(parts, list) and len(parts) == len(PARTS) else None


def is_intact(code: str) -> bool:
    """By its checksum alone, which is far quicker than replaying it."""
    try:
        return bool(_unpack(code))
    except RecordError:
        return False


def moves_code(match: Match) -> str:
    """Only the moves, in a few dozen letters and digits, for where the deal is already known."""
    replay, packer = match.rewound(0), Packer()
    packer.put(match.is_over, (False, True))
    if not match.is_over:
        packer.put(len(match.history), MOVE_COUNTS)
    for move in match.moves:
        packer.put(move, sorted(replay.legal_moves()))
        replay.play(move)
    return sealed(packer.number, CHECK_DIGITS, about=_position(match.rewound(0)))


def play_code(match: Match, text: str) -> None:
    """Play a `moves_code` in a match just dealt.

    If it is damaged, or is of another deal, `RecordError` is raised and no move is made.
    """
    number = unsealed(text, CHECK_DIGITS, about=_position(match))
    if number is None:
        raise _damaged()
    trial, unpacker = match.copy(), Unpacker(number)
    count = None if unpacker.take((False, True)) else unpacker.take(MOVE_COUNTS)
    while not trial.is_over and len(trial.history) != count:
        trial.play(unpacker.take(sorted(trial.legal_moves())))
    if unpacker.number or trial.is_over != (count is None):
        raise _damaged()
    for move in trial.moves:
        match.play(move)


def _position(match: Match) -> str:
    set_up = [match.name, match.players, match.options, match.made_of]
    return json.dumps([*set_up, match.deal["cards"], match.moves], sort_keys=True)


def to_letters(data: bytes) -> str:
    """For a link: base 32, which outlasts a change of case."""
    return base64.b32encode(data).decode().rstrip("=").lower()


def from_letters(letters: str) -> bytes:
    """Raises `ValueError`."""
    return base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)


def _unpack(code: str) -> bytes:
    check_size(len(code))
    # A link at the end of a sentence often swallows the punctuation.
    letters = "".join(code.split()).rstrip("=.,;:!?)/")
    inflater = zlib.decompressobj()
    try:
        packed = from_letters(letters)
        text = inflater.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise _damaged() from None
    check_size(len(text))
    if not inflater.eof:
        raise _damaged()
    return text


def _damaged() -> RecordError:
    return RecordError("The match in this link is damaged or cut short. Copy the whole link again.")
