"""The day's match, which follows from the date alone, and the few lines that share its result."""

from game.chance import Chance
from game.errors import quoted
from game.registry import game_of
from ui.games.registry import page_of
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import days, links
from ui.model.seats import one_person
from ui.model.session import Session
from ui.model.setup import Setup, opening_of, usual_setup

PLAYERS = 3
RIVAL = "strong"
BAR_LENGTH = 7
MEDALS = "🥇🥈🥉"


def checked_date(text: str | None) -> str:
    """A date as YYYY-MM-DD; without one, today on this device."""
    if text is None:
        return str(days.today())
    parts = text.split("-")
    if (
        len(text) <= 10
        and len(parts) == 3
        and all(part.isascii() and part.isdigit() for part in parts)
    ):
        year, month, day = map(int, parts)
        if days.is_day(padded := f"{year}-{month:02}-{day:02}"):
            return padded
    raise links.LinkError("date must be like 2027-01-31, not {value}.", value=quoted(text))


def link_for(game_name: str, date: str) -> str:
    return links.write({"daily": game_name, "date": date})


def setup_for(game_name: str, date: str) -> Setup:
    chance = Chance("daily", game_name, date)
    players = game_of(game_name).nearest_count(PLAYERS)
    seats = one_person(players, RIVAL, seat=chance.below(players))
    setup = usual_setup(game_name)._replace(seats=seats, seed=chance.below(10**9))
    match = setup.deal()
    while match.is_setting_up:  # chance chooses for the players, and differently for each
        match.play(chance.choice([move for move in match.legal_moves() if move not in match.moves]))
    return setup._replace(opening=opening_of(match))


def share_text(session: Session, date: str, expert_score: int | None, url: str) -> str:
    """Scores and a place, but no card: nothing that would help whoever plays next."""
    scores = session.match.scores()
    mine = scores[session.here[0]]
    best = max(mine, expert_score or 0, 1)

    def bar(score: int, block: str) -> str:
        filled = max(0, round(BAR_LENGTH * score / best))
        return block * filled + "⬜" * (BAR_LENGTH - filled)

    medal = MEDALS[sum(score > mine for score in scores) :][:1]
    caveat = _("Assisted") if session.assisted else _("Known deal") if session.repeated else ""
    remark = caveat and f" ({caveat.lower()})"
    return "\n".join(
        [
            f"Sette Colori · {page_of(session.setup.game).title} · {date}",
            f"{bar(mine, '🟩')} {_('Me')} {mine} {medal}{remark}",
            *(f"{bar(n, '🟪')} {_('Expert')} {n}" for n in [expert_score] if n is not None),
            url,
        ]
    )


def streak_line(length: int) -> Markup:
    words = ngettext("{count} day in a row", "{count} days in a row", length)
    return join(length > 0 and tag("span.streak", icon("flame"), words))
