"""Friends' scores in the daily deal. Their links bring them, and they are taken on trust."""

from datetime import date, timedelta
from typing import NamedTuple
from zlib import crc32

from game.record import is_name
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import days, kinds, links
from ui.model.seats import name_key
from ui.model.store import Document, bad_field, field, written
from ui.shell.context import Context

WEEK = 7


class Score(NamedTuple):
    name: str
    day: str
    score: int
    assisted: bool


def note(context: Context, game: str, day: str, parameters: links.Parameters) -> None:
    """A friend's newest link for a day stands. The player's own is no friend's."""
    sent, preferences = links.challenge(parameters), context.preferences
    if sent and sent.name and name_key(sent.name) != name_key(preferences.name):
        score = Score(sent.name, day, sent.score, links.is_on(parameters, "assisted"))
        key = f"{_prefix(context, game)}{day}:{crc32(name_key(sent.name).encode()):x}"
        context.store.put(key, written({"format": kinds.FRIEND.format, **score._asdict()}))


def table(context: Context, game: str, day: str) -> Markup:
    """That day's scores and its week's totals, once a friend has sent one for that week."""
    store, shown = context.store, date.fromisoformat(day)
    first = shown - timedelta((shown.weekday() - context.dates.first_weekday) % WEEK)
    week, prefix = [str(first + timedelta(n)) for n in range(WEEK)], _prefix(context, game)
    keys = (key for key in store.keys(prefix) if key.removeprefix(prefix)[:10] in week)
    people: dict[str, list[Score]] = {}
    for score in filter(None, (store.load(key, kinds.FRIEND.format, _read) for key in keys)):
        people.setdefault(name_key(score.name), []).append(score)
    if not people:
        return join()
    own = {d: days.score_on(store, context.preferences.profile, game, d) for d in week}
    mine = [Score(_("You"), d, score, False) for d, score in own.items() if score is not None]
    ranked = sorted(filter(None, [mine, *people.values()]), key=lambda s: -_total(s))

    def row(scores: list[Score]) -> list[str]:
        today = next((s for s in scores if s.day == day), None)
        figure = widgets.points(today.score) + "*" * today.assisted if today else "–"
        total = widgets.points(_total(scores)) + "*" * any(s.assisted for s in scores)
        return [tag("bdi", scores[-1].name), figure, total, str(len(scores))]

    headings = [_("Player"), context.dates.date(day), _("Week"), _("Days")]
    has_help = any(score.assisted for scores in ranked for score in scores)
    return tag(
        "div.friends",
        widgets.data_table(_("Friends"), headings, map(row, ranked)),
        has_help and tag("p.note", _("* With help, or on a known deal.")),
    )


def _total(scores: list[Score]) -> int:
    return sum(one.score for one in scores)


def _prefix(context: Context, game: str) -> str:
    return context.preferences.profile.key(f"{kinds.FRIEND.prefix}{game}:")


def _read(stored: Document) -> Score:
    fields = zip(Score._fields, (str, str, int, bool), strict=True)
    score = Score._make(field(stored, *pair) for pair in fields)
    if not is_name(score.name):
        raise bad_field("name", score.name)
    return score
