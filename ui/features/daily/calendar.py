"""The daily deals of a month: those that were played, and those that still can be."""

from datetime import date, timedelta

from game.registry import WITH_DAILY_DEAL
from ui.features.daily import deal, friends
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model import days, earlier, links
from ui.shell.context import Context
from ui.shell.screen import Screen

WEEK = 7
FIRST_MONTH = date(days.YEARS[0], 1, 1)


class Calendar(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        day = date.fromisoformat(deal.checked_date(parameters.get("date")))
        self._month = min(day, days.today()).replace(day=1)

    @property
    def link(self) -> str:
        is_this_month = self._month == days.today().replace(day=1)
        return "page=daily" if is_this_month else f"page=daily&date={self._month}"

    @property
    def title(self) -> str:
        return _("Past deals")

    def start(self) -> None:
        self.spawn(earlier.note(self.context.store))
        self.follow_the_date()

    def draw(self) -> Markup:
        def turn(label: str, symbol: str, to: date) -> Markup:
            enabled = FIRST_MONTH <= to <= days.today()
            return widgets.tool(label, "month", symbol, enabled=enabled, id=symbol, data_value=to)

        month = self._month
        months = tag(
            "div.months",
            turn(_("Earlier month"), "previous", (month - timedelta(1)).replace(day=1)),
            tag("h2", self.context.dates.date(str(month), "month"), aria_live="polite"),
            turn(_("Later month"), "next", _following(month)),
        )
        note = _("Tap a day to play its deal. Only one finished on its own day adds to a streak.")
        calendars = tag("div.calendars", map(self._of_game, WITH_DAILY_DEAL))
        tables = [
            (tag("h3", page_of(name).title), table)
            for name in WITH_DAILY_DEAL
            if (table := friends.table(self.context, name, str(days.today())))
        ]
        return join(
            widgets.top_bar(self.title, subtitle=self.context.preferences.profile.name),
            tag("main.page", months, calendars, tag("p.note", note), tables),
        )

    def on_month(self, first: str) -> None:
        self._month = date.fromisoformat(first)

    def _of_game(self, name: str) -> Markup:
        context, first = self.context, self._month
        blanks = (first.weekday() - context.dates.first_weekday) % WEEK
        week = (first + timedelta(n - blanks) for n in range(WEEK))
        month = (first + timedelta(n) for n in range((_following(first) - first).days))
        streak = days.streak(context.store, context.preferences.profile, name)
        return tag(
            "section.calendar",
            tag("header", tag("h3", page_of(name).title), deal.streak_line(streak)),
            tag(
                "div.days",
                (
                    tag("span.note", context.dates.date(str(d), "weekday"), aria_hidden=True)
                    for d in week
                ),
                [tag("span")] * blanks,
                (self._day(name, day) for day in month),
                role="group",
                aria_label=page_of(name).title,
                data_arrows=True,
            ),
        )

    def _day(self, name: str, day: date) -> Markup:
        if day > days.today():
            return tag("span.note", day.day, aria_hidden=True)
        context = self.context
        on_the_day = days.on_the_day(context.store, context.preferences.profile, name, str(day))
        look, words = {
            True: ("kept", _("played on the day")),
            False: ("made-up", _("played on another day")),
            None: ("open", _("not played yet")),
        }[on_the_day]
        mark: Child = on_the_day is not None and icon("check")
        score = days.score_on(context.store, context.preferences.profile, name, str(day))
        if mark and score is not None:
            mark = tag("b", widgets.points(score))
            words += ", " + ngettext("{count} point", "{count} points", score)
        return tag(
            f"button.{look}",
            tag("span", day.day),
            mark,
            data_action="follow",
            data_value=deal.link_for(name, str(day)),
            aria_label=f"{context.dates.date(str(day))}, {words}",
            aria_current="date" if day == days.today() else None,
        )


def _following(month: date) -> date:
    return (month + timedelta(31)).replace(day=1)
