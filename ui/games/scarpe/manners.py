"""How each rival plays Scarpe, in a player's words. tools/ladder/signs.py checks each claim."""

from ui.kit.i18n import N_

MANNERS = {
    "chick": N_("Loves anything new, and plays the card with most clothes not yet played."),
    "frog": N_("Jumps high: always plays the highest total that she can."),
    "pig": N_("Always gobbles up as many cards as he can."),
    "monkey": N_("Copies you: plays the card that looks most like the last one."),
    "tortoise": N_("Takes no risks: lays the card that the fewest unseen cards could take."),
    "raccoon": N_("Loves dressing up, and goes for the clothes that his characters lack."),
    "goat": N_("Eats the very clothes that you need for a character."),
    "wolf": N_("Sets traps: in the first half, he lays cards that he could take back."),
    "owl": N_("Works out your hand, and often hands you a card on purpose. Beware of her gifts."),
    "master": N_("Has no whims. Thinks the longest, and watches what everyone still needs."),
}
