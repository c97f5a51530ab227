"""Reading aloud. This module is the `Voice`."""

import time
from typing import Any

import js

RATE = 0.95
LONGEST_START, LONGEST_LETTER = 2.0, 0.15
"""Seconds. A browser may never report that it has finished, and computers wait for that."""

_speech: Any = getattr(js, "speechSynthesis", None)
_finished_by = 0.0
_unsaid: list[tuple[str, str]] = []
"""The latest text that found no voice. Chrome lists them only a moment after it is first asked."""


def can_speak(language: str) -> bool:
    return _local_voice(language) is not None


def say(text: str, language: str) -> None:
    global _finished_by
    if (voice := _local_voice(language)) is not None:
        begins = _finished_by if is_speaking() else time.monotonic() + LONGEST_START
        _finished_by = begins + LONGEST_LETTER * len(text)
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
        _speech.speak(utterance)
    elif _speech:
        _unsaid[:] = [(text, language)]
        _speech.onvoiceschanged = _speech.onvoiceschanged or _catch_up


def is_speaking() -> bool:
    return time.monotonic() < _finished_by and bool(_speech.speaking or _speech.pending)


def hush() -> None:
    global _finished_by
    _unsaid.clear()
    if _finished_by:
        _finished_by = 0
        _speech.cancel()


def _catch_up(_event: object) -> None:
    if _unsaid:
        say(*_unsaid.pop())


def _local_voice(language: str) -> Any:
    """Any other kind would send the players' names off the device."""
    voices = _speech.getVoices() if _speech else ()
    local = (voice for voice in voices if voice.localService and voice.lang.startswith(language))
    return max(local, key=lambda voice: voice.default, default=None)
