"""A few quiet notes, synthesised so that there is nothing to download."""

from functools import cache
from typing import Any

import js

TUNES = {
    "card": (0.09, (330,)),
    "moment": (0.09, (523, 659, 784)),
    "turn": (0.12, (587, 880)),
    "win": (0.11, (392, 523, 659, 784, 1047, 784, 1047)),
    "tie": (0.2, (523, 587, 523)),
    "loss": (0.26, (392, 349, 311, 262)),
}
"""The seconds from note to note, and their pitches. A win rises, and a loss falls."""
VOLUME = 0.05


def play(tune: str) -> None:
    audio = _audio()
    if audio is None:
        return
    if audio.state != "running":
        audio.resume()
    beat, pitches = TUNES[tune]
    for index, pitch in enumerate(pitches):
        start = audio.currentTime + index * beat
        end = start + 2 * beat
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
