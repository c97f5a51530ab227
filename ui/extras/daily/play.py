"""The daily deal's table, whose result stands beside the expert's."""

from typing import TYPE_CHECKING

from game.registry import rules_of
from ui.browser import address
from ui.dialogs.share import Copying
from ui.extras.daily import deal
from ui.i18n import _
from ui.markup import Markup, tag
from ui.model import links
from ui.model.session import Session
from ui.screen import sheet
from ui.screens.table import Table
from ui.screens.turns import think
from ui.views import widgets

if TYPE_CHECKING:
    from ui.app import App


class DailyTable(Table):
    def __init__(self, app: "App", session: Session, date: str) -> None:
        super().__init__(app, session)
        self.date = date
        self._expert_score: int | None = None
        self._expert_is_playing = False

    @property
    def subtitle(self) -> str:
        return " · ".join(filter(None, [_("Daily deal"), super().subtitle, self.date]))

    def settled(self) -> None:
        super().settled()
        if self.match.is_over and self._expert_score is None and not self._expert_is_playing:
            self.spawn(self._let_the_expert_play())

    def afterword(self) -> Markup:
        mine = self.match.scores()[self.session.people[0]]
        if self._expert_score is None:
            return tag("p.afterword", _("The expert is playing your seat…"), role="status")
        return tag(
            "div.afterword",
            tag(
                "p",
                _(
                    "You scored {mine}. From your seat, the expert scored {expert}.",
                    mine=mine,
                    expert=self._expert_score,
                ),
                role="status",
            ),
            widgets.button(_("Share your result"), "share-result", symbol="share"),
        )

    def on_share_result(self) -> None:
        if self._expert_score is not None:
            url = address.url(self.session.link)
            self.app.dialog = ResultDialog(
                self.app, deal.share_text(self.session, self.date, self._expert_score, url)
            )

    async def _let_the_expert_play(self) -> None:
        session, match = self.session, self.match.rewound(self.session.opening)
        self._expert_is_playing = True
        try:
            while (seat := match.to_move) is not None:
                level = "expert" if seat in session.people else session.seats[seat].kind
                match.play(await think(level, session.bot_seed(seat), match.view(seat)))
        finally:
            self._expert_is_playing = False
        self._expert_score = match.scores()[session.people[0]]


class ResultDialog(Copying):
    def __init__(self, app: "App", text: str) -> None:
        super().__init__(app)
        self.text = text

    def draw(self) -> Markup:
        return sheet(
            _("Daily deal"), self.copyable(_("Your result, with no spoilers"), self.text, 5)
        )


def daily_table(app: "App", parameters: links.Parameters) -> Table:
    name, date = rules_of(parameters["daily"]).name, deal.checked_date(parameters.get("date"))
    session = app.saves.find(deal.link_for(name, date)) or deal.session_for(name, date)
    return DailyTable(app, session, date)
