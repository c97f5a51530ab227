"""What a table shows once its match is over."""

from functools import lru_cache
from typing import Literal

from game import series
from game.match import Match, View
from ui.board import result
from ui.board.cast import KIND_NAMES, Who, cast_of, face, name_tag, with_stand_ins
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _, isolated, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model.session import Session
from ui.play import next_rival

Feeling = Literal["win", "tie", "loss"]
CONFETTI = 14


def verdict(session: Session, scene: Scene[View]) -> str:
    if session.setup.series > 1 and session.is_finished:
        return result.verdict(_cast(session), _totals(session), series=True)
    return result.verdict(scene.cast, scene.view["scores"])


def feeling(session: Session) -> Feeling:
    """For the people at this device, or for an onlooker if there are none."""
    winners = _winners(session)
    stayed = [session.setup.seats[player] for player in winners if player not in session.resigned]
    if session.here and not any(seat.is_here for seat in stayed):
        return "loss"
    return "win" if len(winners) == 1 else "tie"


def outcome(game: AnyGame, session: Session, scene: Scene[View], below_verdict: Markup) -> Markup:
    if session.is_finished:
        onwards = widgets.button(_("Play again"), "again", symbol="play", look="primary")
    else:
        onwards = widgets.button(_("Next match"), "next-match", symbol="play", look="primary")
    return tag(
        "main.page.outcome",
        headline(session, scene),
        tag("div.actions", onwards, widgets.button(_("Review"), "review", symbol="chart")),
        below_verdict,
        score_tables(game, session, scene),
        tag(
            "div.actions",
            widgets.button(_("Share"), "share", symbol="share", look="quiet"),
            widgets.button(_("Download"), "record", symbol="download", look="quiet"),
            widgets.button(_("Same deal"), "same-deal", symbol="cards", look="quiet"),
        ),
    )


def running_totals(session: Session, with_this_match: bool) -> Markup:
    """For the table: each player's total in the series."""
    if len(session.matches) == 1:
        return join()
    cast, earlier = _cast(session), tuple(session.matches[:-1])
    totals = _totals(session) if with_this_match else _earlier_totals(earlier, len(cast))
    players = (
        tag("span", name_tag(cast[player]), tag("b", widgets.points(totals[player])))
        for player, _place in result.ranked(totals)
    )
    return tag("p.running-totals", tag("span", _("Series")), players)


def suggestion(session: Session) -> Markup:
    """A step up the ladder after a win, or down after a loss."""
    felt = feeling(session)
    if not session.is_finished or felt == "tie":
        return join()
    if not (rival := next_rival.one_step(session.setup.seats, up=felt == "win")):
        return join()
    why = _("Ready for a tougher rival?") if felt == "win" else _("How about an easier rival?")
    words = tag("strong", _("Play {rival}", rival=_(KIND_NAMES[rival])))
    return tag(
        "button.next-rival",
        face(rival),
        tag("span", tag("span.note", why), " ", words),
        icon("next"),
        data_action="meet",
        data_value=rival,
    )


def challenge(session: Session) -> Markup:
    """The score that a link asked to have beaten, beside the player's own."""
    asked, seat = session.setup.challenge, session.owner
    if asked is None or seat is None or len(session.matches) > 1:
        return join()
    mine, name = session.match.scores()[seat], isolated(asked.name) or _("Your friend")
    if mine == asked.score:
        words = _("The same score, on the same deal.")
    else:
        words = _("You did better on the same deal!") if mine > asked.score else _("Not this time.")
    sides = (
        tag(
            "li.ahead" if score == max(mine, asked.score) else "li",
            tag("bdi", who),
            tag("strong", widgets.points(score)),
        )
        for who, score in ((_("You"), mine), (name, asked.score))
    )
    return tag("div.callout", tag("ul.challenge", sides), tag("p", words))


def headline(session: Session, scene: Scene[View]) -> Markup:
    felt, winners, cast = feeling(session), _winners(session), _cast_at_the_end(session)
    symbol = icon("trophy") if felt == "win" else tag("b", "=") if felt == "tie" else icon("flag")
    if len(winners) == 1 and cast[winners[0]].rival:
        symbol = face(cast[winners[0]].rival, "glad")
    confetti = felt == "win" and [tag("i", style=f"--n:{n}") for n in range(CONFETTI)]
    notes = [_margin(session), *_caveats(session)]
    return tag(
        f"div.verdict.{felt}",
        tag("span.emblem", symbol, confetti, aria_hidden=True),
        tag(
            "div",
            tag("h2", verdict(session, scene), id="status", tabindex=-1),
            (tag("p.note", note) for note in notes if note),
        ),
    )


def _caveats(session: Session) -> list[str]:
    """Whatever keeps this match, or its series, from counting."""
    if session.is_nobodys:
        return [_("Its player has been removed, so this match isn’t kept.")]
    notes = []
    if session.here and not session.counts:
        cause = _("You had seen this deal") if session.repeated else _("Not rated")
        cause = _("Played with help") if session.assisted else cause
        effect = _("it adds no win, rating or tick on the ladder")
        if session.owner is None or session.setup.is_between_devices:
            effect = _("it adds no win or rating")
        notes.append(f"{cause}: {effect}.")
    if session.is_finished and session.setup.series > 1 and session.here:
        spoiled = session.uncounted + [len(session.matches)] * (not session.counts)
        if spoiled:
            words = ngettext(
                "The series adds no win, since match {numbers} didn’t count.",
                "The series adds no win, since matches {numbers} didn’t count.",
                len(spoiled),
                numbers=listed([*map(str, spoiled)]),
            )
            notes.append(words)
    return notes


def _margin(session: Session) -> str:
    points = _deciding_points(session)
    if feeling(session) == "loss":
        mine = max(p for p, seat in zip(points, session.setup.seats, strict=True) if seat.is_here)
        if not (gap := max(points) - mine) or session.resigned:
            return ""
        return ngettext("You were {count} point short.", "You were {count} points short.", gap)
    second, first = sorted(points)[-2:]
    gap = first - second
    return ngettext("By {count} point.", "By {count} points.", gap) if gap else ""


def score_tables(game: AnyGame, session: Session, scene: Scene[View]) -> Markup:
    if session.setup.series == 1:
        return result.standings(game, scene)
    is_last = session.is_finished
    caption = _("Final ranking of the series") if is_last else _("The series so far")
    cast = _cast_at_the_end(session) if is_last else _cast(session)
    sheet = result.score_sheet(caption, cast, series.score_sheet(session.matches))
    title = _(
        "Match {number} of {length}", number=len(session.matches), length=session.setup.series
    )
    match = join(tag("h3", title), result.standings(game, scene, honours=not is_last))
    return join(sheet, match) if is_last else join(match, sheet)


def _totals(session: Session) -> list[int]:
    totals = list(_earlier_totals(tuple(session.matches[:-1]), session.match.players))
    for player, score in zip(session.seating, session.match.scores(), strict=True):
        totals[player] += score
    return totals


@lru_cache(maxsize=1)
def _earlier_totals(matches: tuple[Match, ...], players: int) -> tuple[int, ...]:
    """Scoring a long series again at every drawing would be slow."""
    return tuple(map(sum, series.score_sheet(matches))) if matches else (0,) * players


def _deciding_points(session: Session) -> list[int]:
    """For each of the set-up's seats: this match's score, or the total once a series has ended."""
    sheet = series.score_sheet(session.matches)
    return [sum(scores) if session.is_finished else scores[-1] for scores in sheet]


def _winners(session: Session) -> list[int]:
    points = _deciding_points(session)
    return [player for player, own in enumerate(points) if own == max(points)]


def _cast(session: Session) -> list[Who]:
    return with_stand_ins(cast_of(session.setup.seats), session.resigned)


def _cast_at_the_end(session: Session) -> list[Who]:
    winners, cast = _winners(session), enumerate(_cast(session))
    return [who._replace(mood="glad" if player in winners else "glum") for player, who in cast]
