"""Five lessons for each game. `solutions.py` has their code, in the same order."""

from ui.kit.i18n import N_

_FIRST = (
    N_("A random move"),
    N_(
        "A bot is a class with a method choose. It gets a view of the table, and returns one of "
        'the moves in view["legal"]. Run this one, and then watch a match to see what it printed.'
    ),
)
LESSONS = {
    "coloretto": (
        _FIRST,
        (
            N_("What is a row worth?"),
            N_(
                "The function gain says how many points some cards would add to a collection. "
                "Take the best row if it is worth 2 or more, and otherwise draw."
            ),
        ),
        (
            N_("Where does the card go?"),
            N_(
                'After a draw, view["drawn"] is the card to place. Try it in each row, '
                "and choose the place that leaves the best row for you."
            ),
        ),
        (
            N_("Your rival chooses first"),
            N_(
                "After you place a card, your rival may take any row. Work out their best row too, "
                "and make it a poor one, unless they are out of the round."
            ),
        ),
        (
            N_("Wait, or take it from them"),
            N_(
                'Alone in the round, average over view["pile"] to see whether one more card is '
                "worth the risk. Before that, a row is also worth half of what your rival "
                "would get."
            ),
        ),
    ),
    "scarpe": (
        _FIRST,
        (
            N_("Take the most cards"),
            N_(
                "A card is a number, and deck.matches[card] are those that it can capture. "
                "Give each move its points, and let max pick the best."
            ),
        ),
        (
            N_("What do you leave behind?"),
            N_(
                "With two players, the cards that you haven’t seen are your rival’s hand. "
                "Find the most that they could capture after your move, and count it against you."
            ),
        ),
        (
            N_("Keep good cards, and dress the characters"),
            N_(
                "Keep the cards that can capture your rival’s, leave on the table what you can "
                "capture next, and count each new piece of an outfit as half a point."
            ),
        ),
        (
            N_("Imagine a thousand endings"),
            N_(
                "Rules of thumb only go so far. The function line_chances plays the match to its "
                "end many times after each move. Choose the move that wins most often."
            ),
        ),
    ),
}
"""Untranslated: a title and a few lines."""
