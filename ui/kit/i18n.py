"""The language in use. English is the source; `ui/locales/<language>/*.po` translate it."""

import gettext
import io
from collections.abc import Iterable

from game.errors import Complaint

LANGUAGES = {"en": "English", "it": "Italiano"}

_RIGHT_TO_LEFT = (
    ("\u0590", "\u08ff"),
    ("\u200f", "\u200f"),
    ("\u202a", "\u202e"),
    ("\u2066", "\u2069"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    ("\U0001e800", "\U0001efff"),
)

_language = "en"
_catalogues = {language: gettext.NullTranslations() for language in LANGUAGES}
_unread: dict[str, list[bytes]] = {language: [] for language in LANGUAGES}


def use(language: str) -> None:
    global _language
    _language = language
    while _unread[language]:
        compiled = io.BytesIO(_unread[language].pop(0))
        _catalogues[language].add_fallback(gettext.GNUTranslations(compiled))


def language() -> str:
    return _language


def first_known(tags: Iterable[str], default: str = "") -> str:
    """The first of some language tags, such as `it-CH`, that the page can speak."""
    languages = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((language for language in languages if language in LANGUAGES), default)


def _(text: str, /, **fields: object) -> str:
    """Translate, then fill in the `{fields}`. The result is plain text."""
    return _catalogues[_language].gettext(text).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Like `_`, for a text that depends on its `{count}`."""
    return _catalogues[_language].ngettext(one, many, count).format(count=count, **fields)


def pgettext(context: str, text: str, /, **fields: object) -> str:
    """Like `_`, for an English text that has several translations."""
    return _catalogues[_language].pgettext(context, text).format(**fields)


def N_(text: str) -> str:
    """Mark a text for translation where it is defined; `_` translates it where it is shown."""
    return text


def explain(complaint: Complaint) -> str:
    """A field may be another complaint, or a list of them."""

    def said(value: object) -> object:
        if isinstance(value, list) and value and isinstance(value[0], Complaint):
            return listed([*map(explain, value)])
        return explain(value) if isinstance(value, Complaint) else value

    return _(complaint.template, **{name: said(value) for name, value in complaint.fields.items()})


def listed(words: list[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])


def learn(language: str, compiled: bytes) -> None:
    """Add a bundle's .mo file, which is read once its language is in use."""
    _unread[language].append(compiled)
    use(_language)


def isolated(text: str) -> str:
    """Somebody's own text, fenced in if it could turn the line around it right to left."""
    if text.isascii() or not any(low <= c <= high for c in text for low, high in _RIGHT_TO_LEFT):
        return text
    inside = "".join(letter for letter in text if not "\u2066" <= letter <= "\u2069")
    return f"\u2068{inside}\u2069"
