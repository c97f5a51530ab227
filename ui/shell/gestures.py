"""One gesture does one thing: the second half of a double tap must not work whatever the first
half put under the finger."""

from ui.shell.device import Press

DOUBLE_TAP_SECONDS = 0.5
FINGER_PIXELS = 24
NEVER_TWICE = {"move", "undo", "hint", "next", "next-puzzle", "next-match", "again", "same-deal"}
"""The actions whose second tap would fall on a position that the player hasn't seen yet."""


class Gestures:
    def __init__(self) -> None:
        self._last: Press | None = None

    def is_meant(self, press: Press, timed: bool) -> bool:
        """Some touch screens count no clicks, so taps are also told by the clock, if `timed`."""
        last = self._last
        if last and press.clicks and last.clicks and not _repeats(press, last):
            # Between two moves a live board pauses as long, and a move that it offers must work.
            timed = timed and not press.action == last.action == "move"
            if press.clicks > 1 or (timed and _follows_closely(press, last)):
                return False
        self._last = press
        return True


def _repeats(press: Press, last: Press) -> bool:
    """Working one control twice is usually meant, as in stepping through a replay."""
    if press.action in NEVER_TWICE or press.action != last.action:
        return False
    return press.arguments == last.arguments or press.control == last.control != ""


def _follows_closely(press: Press, last: Press) -> bool:
    distance = max(abs(press.x - last.x), abs(press.y - last.y))
    return press.seconds - last.seconds < DOUBLE_TAP_SECONDS and distance < FINGER_PIXELS
