"""Every text is there in every language."""

from string import Formatter

import pytest

from tools.translations import texts_in_source, translations
from ui.kit import i18n

OTHER_LANGUAGES = sorted(i18n.LANGUAGES.keys() - {"en"})


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for form in forms(text) for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_translation_is_missing_or_left_over(language):
    translated = {text for text, message in translations(language) if all(forms(message.string))}
    assert translated == texts_in_source().keys()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_translation_keeps_its_fields_and_has_no_rival(language):
    seen = {}
    for text, message in translations(language):
        assert fields(message.string) == fields(text[1]), text
        assert seen.setdefault(text, message.string) == message.string


def test_the_first_language_that_is_known_is_chosen():
    assert i18n.first_known(["de-DE", "IT_ch", "en"]) == "it"
    assert i18n.first_known(["de"], "en") == "en"
