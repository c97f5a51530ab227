"""The browser's own knowledge of how each place writes its dates."""

from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ui.shell.device import DateForm

FORMS: dict[DateForm, dict[str, str]] = {
    "day": {"dateStyle": "medium"},
    "moment": {"dateStyle": "medium", "timeStyle": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}


def written_date(seconds: float, form: DateForm, locale: str) -> str:
    return str(_writer(form, locale).format(seconds * 1000.0))


def first_weekday(locale: str) -> int:
    with suppress(JsException, AttributeError):  # Firefox doesn't tell
        place = js.Intl.Locale.new(locale)
        week = place.getWeekInfo() if hasattr(place, "getWeekInfo") else place.weekInfo
        return int(week.firstDay) - 1
    return 0


@cache
def _writer(form: DateForm, locale: str) -> Any:
    # The daily deal's calendar is the Gregorian, wherever it is read.
    options = to_js(FORMS[form] | {"calendar": "gregory"})
    try:
        return js.Intl.DateTimeFormat.new(locale, options)
    except JsException:  # a tag such as "en-US@posix"
        return js.Intl.DateTimeFormat.new(locale[:2], options)
