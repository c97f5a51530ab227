"""A player's finished daily deals and puzzles, kept apart so that the menu reads no result."""

from datetime import date, timedelta

from ui.model import kinds
from ui.model.profiles import Profile
from ui.model.store import Document, Store, field, written

PREFIX, DAY_FORMAT = kinds.DAY.prefix, kinds.DAY.format
YEARS = range(2000, 3000)
GRACE_SECONDS = 3600
"""A deal begun before midnight may end after it."""


def is_day(text: str) -> bool:
    """Whether it is a date that has a deal, as YYYY-MM-DD."""
    try:
        return str(day := date.fromisoformat(text)) == text and day.year in YEARS
    except ValueError:
        return False


def puzzles_of(game_name: str) -> str:
    """Stands for a game's name here, to speak of its daily puzzle and not of its deal."""
    return f"puzzle-{game_name}"


def key_of(game_name: str, day: str) -> str:
    return f"{PREFIX}{game_name}:{day}"


def document_for(day: str, finished: int) -> Document:
    is_late = str(date.fromtimestamp(max(0, finished - GRACE_SECONDS))) > day
    return {"format": DAY_FORMAT, "on_the_day": not is_late}


def is_too_early(day: str, finished: int) -> bool:
    """Tomorrow's is earned today, since it is tomorrow for a friend further east."""
    return day > str(date.fromtimestamp(finished) + timedelta(1))


def note(
    store: Store,
    profile: Profile,
    game_name: str,
    day: str,
    finished: int,
    score: int | None = None,
) -> None:
    """The first ending stands, unless a later one is the first on the day."""
    if is_too_early(day, finished):
        return
    stored, known = document_for(day, finished), on_the_day(store, profile, game_name, day)
    is_first = known is None or (stored["on_the_day"] and not known)
    if is_first or (score is not None and score_on(store, profile, game_name, day) is None):
        stored["on_the_day"] |= bool(known)
        scored = {} if score is None else {"score": score}
        store.put(profile.key(key_of(game_name, day)), written(stored | scored))


def score_on(store: Store, profile: Profile, game_name: str, day: str) -> int | None:
    key = profile.key(key_of(game_name, day))
    score = store.load(key, DAY_FORMAT, lambda stored: stored.get("score"))
    return score if type(score) is int else None


def on_the_day(store: Store, profile: Profile, game_name: str, day: str) -> bool | None:
    """Whether that day's deal was finished in time; None if it is still to be played."""
    key = profile.key(key_of(game_name, day))
    found = store.load(key, DAY_FORMAT, lambda stored: field(stored, "on_the_day", bool))
    return found if found or day < str(today()) else None  # format 1 noted early ones too


def streak(store: Store, profile: Profile, game_name: str) -> int:
    """Days in a row, up to today or, while today's deal waits, yesterday."""

    def kept_up(days_ago: int) -> bool:
        return bool(on_the_day(store, profile, game_name, str(today() - timedelta(days_ago))))

    first = past = 0 if kept_up(0) else 1
    while kept_up(past):
        past += 1
    return past - first


def today() -> date:
    return date.today()
