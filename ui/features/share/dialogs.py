"""The dialog that gives a match's links, its picture and its record."""

from typing import NamedTuple

from game.record import clean_name
from ui.features.share.embed import EmbedDialog
from ui.features.share.picture import save_picture
from ui.features.share.position import Position
from ui.features.share.totals import totals_text
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.model.seats import LONGEST_NAME, Seat, owner
from ui.model.setup import Challenge, Setup
from ui.play.opening import with_aids
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.copying import Copying

MINE, ALL = "mine", "all"


class Offer(NamedTuple):
    name: str
    label: str
    text: str


class ShareDialog(Copying):
    """While hands are still hidden, nothing that holds the deal is given out unless asked for."""

    def __init__(self, context: Context, shared: destinations.Share) -> None:
        super().__init__(context)
        self.shared, self._chosen = shared, ""
        recording, match = shared.recording, shared.recording.match
        has_hands = page_of(match.name).hand is not None
        self._has_secrets = has_hands and not match.is_over and recording.viewer is None
        self._hands: str | None = None
        """Whose are shared. None until the sharer has been warned, if it can only be everyone's."""
        if not self._has_secrets or shared.seat is not None:
            self.on_hands(MINE if self._has_secrets else ALL)

    def draw(self) -> Markup:
        if self._hands is None:
            anyway = widgets.button(_("Share anyway"), "hands", ALL, id="share-anyway")
            return widgets.sheet(_("Share"), tag("p", _all_hands_show()), footer=anyway)
        offers, preferences = self._offers(), self.context.preferences
        chosen = self._chosen if self._chosen in offers else next(iter(offers))
        names, offer = {key: offer.name for key, offer in offers.items()}, offers[chosen]
        return widgets.sheet(
            _("Share"),
            self.warning_if_local(),
            self._choice_of_hands(),
            len(offers) > 1 and widgets.choice(_("What to send"), "offer", names, chosen),
            chosen == "result"
            and not preferences.profile.name
            and widgets.text_field(
                _("Your name, for your friends’ tables"), "sign", preferences.name, LONGEST_NAME
            ),
            self.copyable(offer.label, offer.text, max(4, offer.text.count("\n") + 2), "primary"),
            footer=[
                widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Picture"), "picture", symbol="cards", look="quiet"),
                not self._position.puzzle
                and widgets.button(_("Download"), "record", symbol="download", look="quiet"),
            ],
        )

    def on_sign(self, name: str) -> None:
        self.context.preferences.change(name=clean_name(name).strip())

    def on_offer(self, key: str) -> None:
        self._chosen = key

    def on_hands(self, hands: str) -> None:
        recording, seat, moves = self.shared.recording, self.shared.seat, self.shared.position
        if not self.shared.puzzle:
            recording = _for_others(recording)
        if hands == MINE and seat is not None:
            recording = recording.as_seen_by(seat)
        if moves is None:
            moves = 0 if recording.match.is_over else len(recording.match.history)
        self._hands, self._position = hands, Position.of(recording, moves, self.shared.puzzle)
        self._same_deal = recording.same_deal() if recording.viewer is None else None

    def on_embed(self) -> None:
        is_result = self.shared.position is None and self.shared.recording.match.is_over
        dialog = EmbedDialog(self.context, self._same_deal, self._position, plays=is_result)
        self.context.navigation.show_dialog(dialog)

    async def on_picture(self) -> None:
        """Of what the sharer has before them, which at a result is the end."""
        position, match = self._position, self._position.recording.match
        if self.shared.position is None:
            position = position._replace(shown=match)
        await save_picture(self.context, position)

    def on_record(self) -> None:
        self.context.files.download(*self._position.recording.as_file())

    def _choice_of_hands(self) -> Markup:
        if not self._has_secrets or self.shared.seat is None:
            return join()
        labels = {MINE: _("Only mine"), ALL: _("Everyone’s")}
        safe = _("The cards that you haven’t seen are shuffled, so nothing is given away.")
        note = safe if self._hands == MINE else _all_hands_show()
        return widgets.choice(_("Hands"), "hands", labels, self._hands or MINE, note)

    def _offers(self) -> dict[str, Offer]:
        """The likeliest first."""
        url, shared, position = self.context.address.url, self.shared, self._position
        offers = {}
        if shared.result:
            offers["result"] = Offer(
                _("Result"),
                _("Your result, with no spoilers"),
                shared.result(self.context.preferences.name),
            )
        if shared.series:
            totals = totals_text(shared.series, url())
            offers["totals"] = Offer(_("Totals"), _("The totals of the series"), totals)
        if dare := self._challenge():
            offers["challenge"] = Offer(_("Challenge"), _("Beat my score"), self._url_of(dare))
        name, label = _("Replay"), _("Replay this match, move by move")
        if position.shown.history:
            name, label = _("Position"), _("This puzzle") if position.puzzle else _("This position")
        offers["replay"] = Offer(name, label, url(position.link))
        if deal := self._same_deal:
            offers["deal"] = Offer(_("Same deal"), _("Play this same deal"), self._url_of(deal))
        return offers

    def _challenge(self) -> Setup | None:
        """Only for a score that the friend can try for on equal terms."""
        recording, seat, deal = self.shared.recording, self.shared.seat, self._same_deal
        match = recording.match
        if deal is None or seat is None or recording.assisted or not match.is_over:
            return None
        if tuple(other.kind for other in deal.seats) != recording.kinds:
            return None
        name = (match.names and match.names[seat]) or self.context.preferences.name
        return deal._replace(challenge=Challenge(match.scores()[seat], name))

    def _url_of(self, setup: Setup) -> str:
        parameters = with_aids(setup, self.context.preferences.aids)
        return self.context.address.url(links.write(parameters))


def _for_others(recording: Recording) -> Recording:
    """Whoever opens it must not be told that they are the "You" who played."""
    match, seat = recording.match.copy(), owner([*map(Seat, recording.kinds)])
    if seat is not None:
        match.names = match.names or [""] * match.players
        match.names[seat] = match.names[seat] or _("Player {number}", number=seat + 1)
    return recording._replace(match=match)


def _all_hands_show() -> str:
    return _("This match isn’t over. Whoever opens its link or its record can see every hand.")
