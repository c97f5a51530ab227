"""The language in use. English is the source; `ui/locales/<language>/*.po` translate it."""

import gettext
import io
import pkgutil
from collections.abc import Iterable
from functools import cache

from game.errors import Complaint

LANGUAGES = {"en": "English", "it": "Italiano"}

_language = "en"


def use(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return _language


def first_known(tags: Iterable[str], default: str = "") -> str:
    """The first of some language tags, such as `it-CH`, that the page can speak."""
    languages = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((language for language in languages if language in LANGUAGES), default)


def _(text: str, /, **fields: object) -> str:
    """Translate, then fill in the `{fields}`. The result is plain text."""
    return _catalogue(_language).gettext(text).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Like `_`, for a text that depends on its `{count}`."""
    return _catalogue(_language).ngettext(one, many, count).format(count=count, **fields)


def pgettext(context: str, text: str, /, **fields: object) -> str:
    """Like `_`, for an English text that has several translations."""
    return _catalogue(_language).pgettext(context, text).format(**fields)


def N_(text: str) -> str:
    """Mark a text for translation where it is defined; `_` translates it where it is shown."""
    return text


def explain(complaint: Complaint) -> str:
    fields = {
        name: explain(value) if isinstance(value, Complaint) else value
        for name, value in complaint.fields.items()
    }
    return _(complaint.template, **fields)


def listed(words: list[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])


def compiled_catalogue(language: str) -> bytes:
    """The .mo file, which the build compiles into the site."""
    return pkgutil.get_data("ui", f"locales/{language}.mo") or b""


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language)))
