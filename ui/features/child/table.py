"""A table for children who can't read: a voice, a pointing hand, and cards that stay put."""

import asyncio
from typing import cast

from game.chance import Chance
from game.code import moves_code, play_code
from game.match import View
from game.scarpe import Scarpe
from game.scarpe.rules import SHORT_HAND, cards_in
from ui.board.cast import Who, first_name
from ui.board.scene import Scene
from ui.features.child import talk, views
from ui.features.child.steps import PICTURES, Step
from ui.features.child.talk import Saying
from ui.games.scarpe import art, overlays
from ui.kit import i18n, widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model import links
from ui.play.board import Board
from ui.play.movers import Computer, PersonHere
from ui.shell.context import Context
from ui.shell.screen import Screen

RIVAL, IDLE_SECONDS = "chick", 7
LAY = -1
"""The empty place on the table."""


class ChildTable(Screen):
    _picked: int | None
    _pointed: int | None
    """The card that the hand points at, or `LAY`."""
    _counting: list[int]
    """The cards still to be counted, of which the first is showing."""
    _touched: list[int]
    _misses: int

    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        self.step = step = Step.linked(parameters)
        self.match = match = cast(Scarpe, step.deal())
        if "opening" in parameters:
            play_code(match, parameters["opening"])
        self._children = range(step.children)
        self._slots: list[list[int | None]] = [[None] * SHORT_HAND for _seat in self._children]
        self._saying, self._is_muted, self._counted = Saying(""), False, 0
        self._idling: asyncio.Task[None] | None = None
        self._forget_the_turn()
        self.board = Board(
            self,
            match,
            self._sight,
            moved=self._moved,
            settled=self._settled,
            own=step.setup.own,
            is_quiet=True,
        )
        self.parts = (self.board,)

    @property
    def link(self) -> str:
        moves = {"opening": moves_code(self.match)} if self.match.history else {}
        return links.extended(self.step.link, {"seed": str(self.step.setup.seed), **moves})

    @property
    def title(self) -> str:
        return self.board.game.title

    @property
    def phase(self) -> str:
        if self.match.is_over and not self.board.turns.is_landing:
            return "over"
        return "your-turn" if self._is_choosing else "thinking"

    def start(self) -> None:
        rival = Computer(self.context, RIVAL, Chance("seat", self.step.setup.seed).below(10**9))
        child = PersonHere(self.context, lambda _view: None)
        movers = [child if seat in self._children else rival for seat in range(self.match.players)]
        self._fill_slots()
        self.board.show(self.match, movers, self._children)

    def draw(self) -> Markup:
        label, symbol = (_("Voice on"), "silence") if self._is_muted else (_("Voice off"), "sound")
        is_over = self.phase == "over"
        bar = widgets.top_bar(
            self.title,
            not is_over and widgets.tool(_("Help"), "help", "hint"),
            widgets.tool(label, "mute", symbol),
        )
        if is_over:
            children = [
                (seat, self._name(seat), self._portrait(seat) or 0) for seat in self._children
            ]
            return join(bar, views.ending(self.match, children, self._saying.words))
        if self._counting:
            large = views.counting(self.match.deck, self._counting[0], self._touched)
            return join(bar, tag("main.kid-table", views.bubble(self._saying), large))
        places = [
            views.place(self.match, seat, self._name(seat), self._portrait(seat), self._hand(seat))
            for seat in range(self.match.players)
        ]
        alone = self.step.children == 1
        felt = tag(
            "div.kid-felt", self._table(), role="group", aria_label=_("Table"), data_arrows=True
        )
        body = (
            places[1:] if alone else [],
            felt,
            views.bubble(self._saying),
            places[:1] if alone else places,
        )
        return join(bar, tag(f"main.kid-table.kids-{self.step.children}", body))

    def on_select(self, target: str) -> None:
        """A card in the hand. Touched again, it is opened to be counted."""
        card = int(target)
        if not self._is_choosing or card not in self._slots[self.match.to_move or 0]:
            return
        if card == self._picked and self.step.number != PICTURES:
            self._count([card])
            return
        self._picked, self._pointed = card, None
        if self._is_shown:
            self.on_help()
        else:
            can_take = any(map(self._targets, self._playable))
            self._say(
                Saying(
                    _("Now touch the card that goes with it.")
                    if can_take
                    else _("Put it on the empty place.")
                )
            )

    def on_point(self, target: str) -> None:
        """A place on the table that the picked card can't go to."""
        card, other, deck = self._picked, int(target), self.match.deck
        if not self._is_choosing:
            return
        if card is None:
            self._pointed = self._playable[0]
            self._say(Saying(_("First touch one of your cards.")))
        elif other == LAY:
            self.on_help()
        else:
            self._misses += 1
            saying = talk.why_not(deck, card, other)
            if card not in self._playable and self._misses > 1:
                self.on_help()
            elif self.step.number != PICTURES and not saying.items:
                self._count([card, other])
            else:
                self._say(saying)

    def on_help(self) -> None:
        if not self._is_choosing:
            return
        card, best, self._counting = self._picked, self._playable[0], []
        if card is None or card not in self._playable:
            self._pointed = best
            words = (
                _("Touch this card.")
                if card is None
                else _("That one finds nothing. Try this one!")
            )
            self._say(
                Saying(
                    words
                    if self._targets(best)
                    else _("Nothing is the same this time. Touch any card.")
                )
            )
        elif targets := self._targets(card):
            self._pointed = targets[0]
            self._say(talk.why_they_match(self.match.deck, card, targets[0]))
        else:
            self._pointed = LAY
            self._say(Saying(_("Put it on the empty place.")))

    def on_touch(self, pip: str) -> None:
        if self._counting and int(pip) not in self._touched:
            self._touched.append(int(pip))
            self._counted += 1
            count, is_all = (
                len(self._touched),
                len(self._touched) == self.match.deck.totals[self._counting[0]],
            )
            self._say(
                Saying(_("{count}! That is all of them.", count=count) if is_all else str(count))
            )

    def on_counted(self) -> None:
        if len(self._counting) > 1:
            self._count(self._counting[1:])
            return
        mine, last = self._picked, self._counting.pop() if self._counting else None
        if mine is not None and last is not None and last != mine:
            own, its = self.match.deck.totals[mine], self.match.deck.totals[last]
            self._say(
                Saying(
                    _("{mine} and {its} are not the same. Try another.", mine=own, its=its),
                    sign=f"{own} ≠ {its}",
                )
            )
        else:
            self._say(Saying(_("Now touch the card that goes with it.")))
        self.context.page.focus(".kid-felt button")

    def on_mute(self) -> None:
        self._is_muted = not self._is_muted
        self._say(self._saying)

    def on_again(self) -> None:
        self.context.navigation.go(self.step.following().link)

    @property
    def _is_choosing(self) -> bool:
        return self.match.to_move in self._children and not self.board.turns.is_landing

    @property
    def _is_shown(self) -> bool:
        """Each child's first turn at a step is shown from start to end."""
        return not self.step.finished and len(self.match.history) < self.match.players

    @property
    def _playable(self) -> list[int]:
        """Those that share a picture first, since that is the easiest to see."""
        deck, cards = self.match.deck, [cards_in(move)[0] for move in self.match.legal_moves()]
        return sorted(
            cards, key=lambda card: deck.items[card].isdisjoint(deck.wardrobe(self.match.table))
        )

    def _targets(self, card: int) -> list[int]:
        deck = self.match.deck
        found = (other for other in self.match.table if other in deck.matches[card])
        return sorted(found, key=lambda other: deck.items[card].isdisjoint(deck.items[other]))

    def _name(self, seat: int) -> str:
        return _(talk.NAMES[seat]) if seat in self._children else first_name(RIVAL)

    def _portrait(self, seat: int) -> int | None:
        return self.context.preferences.profile.face + seat if seat in self._children else None

    def _sight(self) -> Scene[View]:
        seat = self.match.to_move if self.match.to_move in self._children else 0
        view, settings = (
            self.match.view(seat or 0),
            self.context.settings._replace(counting=True, memory=False),
        )
        everyone = [Who(self._name(n), n in self._children) for n in range(self.match.players)]
        return Scene(view, everyone, settings, seat, legal=view["legal"])

    def _marks(self, card: int, others: list[int]) -> Child:
        is_explained = self._picked is not None and self._pointed in self.match.table
        lit = is_explained and card in (self._picked, self._pointed)
        return lit and overlays.spotlight(
            self.match.deck, card, others, numbers=False
        ), card == self._pointed and views.finger()

    def _hand(self, seat: int) -> Child:
        def slot(card: int | None) -> Markup:
            if card is None:
                return tag("span.kid-gap")
            if seat != self.match.to_move:
                return widgets.card(art.face_to_count(self.match.deck, card))
            marks = self._marks(card, [n for n in [self._pointed] if n is not None and n != LAY])
            return views.card(
                self.match.deck,
                card,
                "hand",
                marks,
                data_select=card if self._is_choosing else None,
                aria_pressed=card == self._picked,
            )

        return [*map(slot, self._slots[seat])] if seat in self._children else None

    def _table(self) -> Child:
        picked = self._picked if self._is_choosing and self._picked in self._playable else None
        targets = [] if picked is None else self._targets(picked) or [LAY]

        def control(other: int) -> dict[str, object]:
            return (
                {"data_move": f"play {picked}"}
                if other in targets
                else {"data_action": "point", "data_value": other}
            )

        cards = (
            views.card(
                self.match.deck,
                other,
                "table",
                self._marks(other, [n for n in [picked] if n is not None]),
                **control(other),
            )
            for other in self.match.table
        )
        finger = self._pointed == LAY and views.finger()
        return cards, tag(
            "button.kid-card.kid-empty",
            icon("download"),
            finger,
            id="lay",
            aria_label=_("The empty place"),
            **control(LAY),
        )

    def _count(self, cards: list[int]) -> None:
        self._counting, self._touched = cards, []
        self._say(Saying(_("Let’s count! Touch each thing.")))
        self.context.page.focus(".kid-pip")

    def _say(self, saying: Saying, interrupts: bool = True) -> None:
        self._saying, voice = saying, self.context.voice
        self.context.page.announce(saying.words)
        if interrupts:
            voice.hush()
        if not self._is_muted:
            voice.say(saying.words, i18n.language())
        if self._idling and self._idling is not asyncio.current_task():
            self._idling.cancel()
        if self._is_choosing and self._pointed is None and not self._counting:
            self._idling = self.spawn(self._help_if_idle())

    async def _help_if_idle(self) -> None:
        await asyncio.sleep(IDLE_SECONDS)
        self.on_help()

    def _forget_the_turn(self) -> None:
        self._picked = self._pointed = None
        self._counting, self._touched, self._misses = [], [], 0

    def _fill_slots(self) -> None:
        for seat, slots in enumerate(self._slots):
            hand = self.match.view(seat, history=False)["hand"]
            new = (card for card in hand if card not in slots)
            self._slots[seat] = [card if card in hand else next(new, None) for card in slots]

    def _moved(self) -> None:
        event = self.match.history[-1]
        self._forget_the_turn()
        self._fill_slots()
        is_childs = event["seat"] in self._children
        self._say(talk.after_a_move(self.match.deck, event, is_childs), interrupts=is_childs)

    def _settled(self) -> None:
        match, seat = self.match, self.match.to_move
        if seat is None:
            dressed = [c for c, owner in enumerate(match.characters) if owner in self._children]
            cards = sum(len(match.piles[child]) for child in self._children)
            self._say(
                Saying(talk.praise(match.deck, dressed, cards, self._counted)), interrupts=False
            )
            self.context.preferences.change(child=self.step.following().link)
            if not self._is_muted:
                self.context.sound.play("win")
            self.context.page.focus("#again")
            return
        words = [_(talk.CALLS[seat]) if self.step.children > 1 else _("Your turn!")]
        if self._is_shown:
            self._pointed = self._playable[0]
            if self.step.number == PICTURES:
                words.append(_("Find two cards with the same picture."))
            else:
                words.append(
                    _(
                        "Cards with just as many things go together too. "
                        "Touch yours twice to count it."
                    )
                )
            words.append(_("Touch this card."))
        self._say(Saying(" ".join(words)), interrupts=False)
