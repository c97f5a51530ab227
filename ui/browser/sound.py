"""A few quiet notes, synthesised so that there is nothing to download."""

from functools import cache
from typing import Any

import js

TUNES = {
    "card": (330,),
    "moment": (523, 659, 784),
    "end": (392, 523, 659, 784, 1047),
}
VOLUME = 0.05
NOTE_SECONDS = 0.09


def play(tune: str) -> None:
    audio = _audio()
    if audio is None:
        return
    if audio.state != "running":
        audio.resume()
    for index, pitch in enumerate(TUNES[tune]):
        start = audio.currentTime + index * NOTE_SECONDS
        end = start + 2 * NOTE_SECONDS
        note, loudness = audio.createOscillator(), audio.createGain()
        note.type, note.frequency.value = "triangle", pitch
        loudness.gain.setValueAtTime(VOLUME, start)
        loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, end)
        note.connect(loudness).connect(audio.destination)
        note.start(start)
        note.stop(end)


@cache
def _audio() -> Any:
    return js.AudioContext.new() if hasattr(js, "AudioContext") else None
