"""Dates as the reader writes them: in the page's language, and the way of the browser's region."""

from datetime import datetime

from ui.kit import i18n
from ui.shell.device import DateForm, Page


class Dates:
    def __init__(self, page: Page) -> None:
        self._page = page

    def day(self, seconds: float) -> str:
        return self._page.written_date(seconds, "day", self._locale)

    def moment(self, seconds: float) -> str:
        return self._page.written_date(seconds, "moment", self._locale)

    def date(self, day: str, form: DateForm = "day") -> str:
        """`day` is YYYY-MM-DD."""
        noon = datetime.fromisoformat(day).replace(hour=12)
        return self._page.written_date(noon.timestamp(), form, self._locale)

    @property
    def first_weekday(self) -> int:
        """0 is Monday."""
        return self._page.first_weekday(self._locale)

    @property
    def _locale(self) -> str:
        language, preferred = i18n.language(), self._page.preferred_languages()
        return next((tag for tag in preferred if i18n.first_known([tag]) == language), language)
