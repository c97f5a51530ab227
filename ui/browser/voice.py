"""Reading aloud. This module is the `Voice`."""

from typing import Any

import js

RATE = 0.95


def can_speak(language: str) -> bool:
    return _local_voice(language) is not None


def say(text: str, language: str) -> None:
    if (voice := _local_voice(language)) is not None:
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
        js.speechSynthesis.speak(utterance)


def is_speaking() -> bool:
    return hasattr(js, "speechSynthesis") and bool(js.speechSynthesis.speaking)


def hush() -> None:
    if is_speaking():
        js.speechSynthesis.cancel()


def _local_voice(language: str) -> Any:
    """Any other kind would send the players' names off the device."""
    voices = js.speechSynthesis.getVoices() if hasattr(js, "speechSynthesis") else ()
    local = (voice for voice in voices if voice.localService and voice.lang.startswith(language))
    return max(local, key=lambda voice: voice.default, default=None)
