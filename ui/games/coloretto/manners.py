"""How each rival plays Coloretto, in a player's words. tools/ladder/signs.py checks each claim."""

from ui.kit.i18n import N_

MANNERS = {
    "chick": N_("Wants one of every colour, and takes any row with a new one."),
    "frog": N_("Jumps on a row as soon as it has two cards."),
    "pig": N_("Holds out for a row of three, whatever is in it."),
    "monkey": N_("Copies you: starts with your colour, and takes a row right after you do."),
    "tortoise": N_("Takes no risks: settles for any row worth 3 points with no bad card."),
    "raccoon": N_("Can’t resist a row with a joker or a +2."),
    "goat": N_("Puts every card where it will do you the least good."),
    "wolf": N_("Likes packs: puts a chameleon with its own colour whenever he can."),
    "owl": N_("Thinks several turns ahead, learns your habits, and often takes a row early."),
    "master": N_("Has no whims. Thinks the longest, and knows best what a row is worth."),
}
