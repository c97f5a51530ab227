"""The daily deal's table, whose result stands beside the expert's."""

from collections.abc import Callable

from game.registry import WITH_DAILY_DEAL, rules_of
from ui.features.daily import deal, friends
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import days, links, results, resuming
from ui.model.recording import Recording
from ui.model.session import Session
from ui.play.movers import think
from ui.play.occasion import Occasion
from ui.play.table import Table
from ui.shell.context import Context


class DailyDeal(Occasion):
    def __init__(self, context: Context, session: Session, date: str) -> None:
        super().__init__(context, session)
        self.date, self._calendar = date, f"page=daily&date={date}"
        self._experts: Recording | None = None
        """The match with the expert in the player's seat."""
        self._expert_is_playing = False

    def subtitle(self, usual: str) -> str:
        day = self.context.dates.date(self.date)
        return " · ".join(filter(None, [_("Daily deal"), usual, day]))

    def tools(self) -> Markup:
        if self.session.match.is_over or self.context.preferences.is_embedded:
            return join()
        return widgets.tool(_("Past deals"), "follow", "calendar", data_value=self._calendar)

    def settled(self) -> None:
        if self.session.match.is_over and self._experts is None and not self._expert_is_playing:
            self.board.spawn(self._let_the_expert_play())

    @property
    def _expert_score(self) -> int | None:
        return self._experts.match.scores()[self.session.here[0]] if self._experts else None

    def below_verdict(self) -> Markup:
        context, session, expert = self.context, self.session, self._expert_score
        words = _("The expert is playing your seat…")
        if expert is not None:
            words = _(
                "You scored {mine}. From your seat, the expert scored {expert}.",
                mine=session.match.scores()[session.here[0]],
                expert=expert,
            )
        streak = days.streak(context.store, context.preferences.profile, session.setup.game)
        past = widgets.button(
            _("Past deals"), "follow", self._calendar, symbol="calendar", look="quiet"
        )
        early = _is_too_early(context, session, self.date) and tag(
            "p.note", _("This deal’s day hasn’t come. Play it again then, for your streak.")
        )
        status = tag("p", words, role="status")
        watch = self._experts and widgets.button(
            _("Watch the expert"), "follow", self._experts.link(), symbol="eye", look="quiet"
        )
        return join(
            tag(
                "div.callout",
                deal.streak_line(streak),
                status,
                early,
                tag("div.actions", watch, past),
            ),
            friends.table(context, session.setup.game, self.date),
        )

    def result_to_share(self) -> Callable[[str], str] | None:
        return self._share_text if self.session.match.is_over else None

    def _share_text(self, name: str) -> str:
        session = self.session
        score = session.match.scores()[session.here[0]]
        signed = {"by": name, "beat": str(score)} | ({} if session.counts else {"assisted": "1"})
        url = self.context.address.url(links.extended(session.link, signed if name else {}))
        return deal.share_text(session, self.context.dates.date(self.date), self._expert_score, url)

    async def _let_the_expert_play(self) -> None:
        session, match = self.session, self.session.match.rewound(self.session.opening)
        self._expert_is_playing = True
        try:
            while (seat := match.to_move) is not None:
                level = "expert" if seat in session.here else session.seats[seat].kind
                view = match.view(seat)
                match.play(await think(self.context.thinker, level, session.bot_seed(seat), view))
        finally:
            self._expert_is_playing = False
        kinds = tuple("expert" if seat.is_here else seat.kind for seat in session.seats)
        self._experts = Recording(match, kinds, opening=session.setup.opening)


def daily_table(context: Context, parameters: links.Parameters) -> Table:
    name, date = (
        rules_of(parameters["daily"], WITH_DAILY_DEAL).name,
        deal.checked_date(parameters.get("date")),
    )
    setup, link = deal.setup_for(name, date), deal.link_for(name, date)
    friends.note(context, name, date, parameters)
    session = resuming.resumed(context.saves, setup, link, parameters)
    is_due = date <= str(days.today()) and "match" not in parameters
    if is_due and _is_too_early(context, session, date):
        session = Session(setup, link)
    return Table(DailyDeal(context, session, date))


def _is_too_early(context: Context, session: Session, date: str) -> bool:
    result = results.find(context.store, session.match_id)
    return result is not None and days.is_too_early(date, result.finished)
