"""The one board. A screen holds it, lists it among its `parts`, and tells it what to show."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from game.errors import Complaint
from game.match import Match, View
from ui.board import frame
from ui.board.game_page import HAND, UNCOVER
from ui.board.scene import Advice, Scene, Tap
from ui.games.registry import page_of
from ui.kit.markup import Child, Markup
from ui.model import decks, settings
from ui.play import table_views
from ui.play.narrator import SHOWING_A_CARD, Narrator
from ui.play.turns import Mover, Turns
from ui.shell import destinations
from ui.shell.screen import Screen

NEXT_CHOICE = ("[data-first-choice]", "[data-move]", f"[data-select]:not([data-select={UNCOVER}])")


class Board:
    """It owns the selection, the marks, the narration and the flights, and is its turns' audience.

    - `sight` says what is seen: the view, the cast, and the moves that a person may choose.
    - `allows` hears a person's move before it is made, and may refuse it.
    - `keep` hears of each move before it is told. It answers False if it has shown another match.
    - `moved` hears of each move once it is told, and `settled` when a person is awaited or it ends.
    - `own` is a `Setup.own`, whose drawings the screen then wears.
    - `is_quiet` leaves the words to the screen.
    """

    def __init__(
        self,
        screen: Screen,
        match: Match,
        sight: Callable[[], Scene[View]],
        *,
        allows: Callable[[str], bool] = lambda _move: True,
        keep: Callable[[], bool] = lambda: True,
        moved: Callable[[], None] = lambda: None,
        settled: Callable[[], None] = lambda: None,
        own: str = "",
        is_quiet: bool = False,
    ) -> None:
        self.context, self.spawn, self.game = screen.context, screen.spawn, page_of(match.name)
        self._sight, self._allows, self._keep = sight, allows, keep
        self._moved, self._settled = moved, settled
        self.narrator = Narrator(self.context, self.game, is_quiet)
        screen.shapes = self._own_art(own)
        self.advice: Advice | None = None
        self.is_uncovered = False
        """Whether the person to move has asked to see their hand, where people pass the device."""
        self.turns = Turns(match, (), self, self.spawn)
        self.show(match)

    @property
    def match(self) -> Match:
        return self.turns.match

    def show(self, match: Match, movers: Sequence[Mover] = (), here: Sequence[int] = ()) -> None:
        """Drop whatever was under way, and go on from this position.

        With movers the match is live: moves take time to land, and the people `here` are prompted.
        """
        self.turns.stop()
        self._here, self._is_live, self.narrator.moment = here, bool(movers), None
        self.clear()
        self.turns = Turns(match, movers, self, self.spawn)
        self.turns.start()

    def clear(self) -> None:
        """Forget what belonged to the last position, and all that was said of a private hand."""
        if self.is_uncovered:
            self.context.page.forget_announcements()
        self.advice, self.is_uncovered, self._tap = None, False, Tap()
        self._marks: list[Callable[[], Mapping[str, str]]] = []
        self._coming: str | None = None
        self._picker: int | None = None

    def mark(self, words: Callable[[], Mapping[str, str]]) -> None:
        """Point moves out until the position changes. Called at each drawing, for the language."""
        self._marks.append(words)

    def advise(self, advice: Advice) -> None:
        self.advice, self._tap = advice, Tap(self._tap.picked)  # which breaks off any counting

    def pick(self, card: int) -> None:
        self._tap, self._picker = Tap(card), self._sight().me
        self.context.page.reveal(f"{HAND} [aria-pressed=true]")

    def scene(self) -> Scene[View]:
        seen = self._sight()
        tap = self._tap if seen.me == self._picker else Tap()  # nobody sees another's pick
        marks = [words() for words in self._marks] + [self.advice.marks if self.advice else {}]
        return seen._replace(
            legal=() if self.turns.is_landing else seen.legal,
            picked=tap.picked,
            pointed=tap.pointed,
            counted=tap.counted,
            coming=self._coming,
            marks={
                move: " · ".join(dict.fromkeys(each[move] for each in marks if move in each))
                for words in marks
                for move in words
            },
        )

    def draw(self, scene: Scene[View], *above: Child, caption: str = "") -> Markup:
        """Unless there is a caption, the status line says whose turn it is and what to do."""
        advice, moment = self.advice, self.narrator.moment
        over = advice and frame.advice_bubble(advice), moment and frame.moment_banner(moment)
        prompt = caption or table_views.prompt(self.game, scene)
        return frame.table(self.game, scene, prompt, above, over)

    # What a person does.

    def on_move(self, move: str) -> None:
        if move in self.scene().legal:
            self.narrator.interrupt()
            if self._allows(move):
                self.turns.play(move)
            else:
                self._tap = Tap()

    def on_select(self, target: str) -> None:
        scene = self.scene()
        self.narrator.interrupt()
        if target == UNCOVER:
            if scene.covered:
                self.is_uncovered = True
                self.settled()
        elif self.game.hand:
            tap = self._tap = self.game.hand.tap(scene, target)
            self._picker = scene.me
            if tap.counts and self.context.preferences.pace:
                self.spawn(self._count_through(tap))
            else:
                self._conclude(tap)
            if tap.focus:
                self.context.page.focus(tap.focus)
            if tap.move:
                self.on_move(tap.move)

    def on_settings(self) -> None:
        self.context.navigation.open(destinations.Settings(self.game.name))

    def on_cover(self) -> None:
        self.clear()

    def on_rearrange(self, choice: str) -> None:
        self.context.preferences.change(**settings.chosen(choice))
        self.context.page.rewind(HAND)

    def on_dismiss_advice(self) -> None:
        self.advice = None

    # What the turns tell it.

    async def coming(self, seat: int, move: str) -> None:
        if not self._is_live or seat in self._here:
            return
        await self.narrator.wait_for_attention()
        if self.game.hand and (pace := self.context.preferences.pace):
            self._coming, self.narrator.moment = move, None
            self.narrator.fly(self.game.hand.entrance(self.scene(), seat, move))
            await asyncio.sleep(SHOWING_A_CARD * pace)

    def moved(self, seat: int) -> float:
        if not self._keep():
            return 0
        picker, picked = self._picker, self._tap.picked
        self.clear()
        if self._is_live and len(self._here) == 1 and seat != picker:  # it is still in their hand
            self._picker, self._tap = picker, Tap(picked)
        # Before any drawing, so that the next move is never on offer while this one lands.
        self.turns.is_landing = self._is_live and bool(self.context.preferences.pace)
        scene, pause = self.scene(), 0.0
        event = scene.view["history"][-1]
        self.narrator.tell(self.game.sentence(scene, event))
        if self._is_live:
            pause = self.narrator.heed(scene, self._here)
        if seat in self._here:
            self._lead_keyboard()
        self._moved()
        self.narrator.fly(self.game.flights(scene, event))
        return pause

    def settled(self) -> None:
        if self._is_live and not self.match.is_over:
            self.narrator.tell(table_views.prompt(self.game, self.scene()))
            self._lead_keyboard(".bar :focus")
            if self._tap.picked is None:
                self.context.page.rewind(HAND)
            if self.narrator.moment:
                self.spawn(self.narrator.let_the_moment_pass())
        self._settled()

    def _own_art(self, own: str) -> Mapping[str, Markup]:
        found = decks.find(self.context.store, own) if own else None
        if not found and own.endswith(decks.DRAWN):
            missing = Complaint(
                "This deck’s drawings are on another device, so it has our pictures."
            )
            self.context.notices.post(missing)
        return self.game.own_art(found.drawings) if found else {}

    async def _count_through(self, tap: Tap) -> None:
        """Another tap, or a move, breaks it off."""
        for number in tap.counts:
            if self._tap is not tap:
                return
            self.context.display.redraw()
            await self.narrator.count(number)
            if self._tap is tap:
                tap = self._tap = tap._replace(counted=tap.counted + 1)
        if self._tap is tap:
            self._conclude(tap)

    def _conclude(self, tap: Tap) -> None:
        self._tap = tap._replace(counted=len(tap.counts))
        if tap.words:
            self.narrator.tell(tap.words)

    def _lead_keyboard(self, *stay_on: str) -> None:
        """To the next choice, unless it is another person's, where one Enter too many would go."""
        match = self.match
        movers = (event["seat"] for event in reversed(match.history))
        last = next((seat for seat in movers if seat in self._here), match.to_move)
        choice = NEXT_CHOICE if last == match.to_move or self.is_uncovered else ()
        self.context.page.focus(*stay_on, *choice, "#status")
