"""How each rival plays each game, in a player's words. tools/ladder/signs.py checks each claim."""

from ui.kit.i18n import N_

MANNERS = {
    "coloretto": {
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
    },
    "scarpe": {
        "chick": N_("Loves anything new, and plays the card with most clothes not yet played."),
        "frog": N_("Jumps high: always plays the highest total that she can."),
        "pig": N_("Always gobbles up as many cards as he can."),
        "monkey": N_("Copies you: plays the card that looks most like the last one."),
        "tortoise": N_("Takes no risks: lays the card that the fewest unseen cards could take."),
        "raccoon": N_("Loves dressing up, and goes for the clothes that his characters lack."),
        "goat": N_("Eats the very clothes that you need for a character."),
        "wolf": N_("Sets traps: in the first half, he lays cards that he could take back."),
        "owl": N_(
            "Works out your hand, and often hands you a card on purpose. Beware of her gifts."
        ),
        "master": N_("Has no whims. Thinks the longest, and watches what everyone still needs."),
    },
}
