"""Invitations, as the page's links and set-ups."""

import os
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.errors import Complaint
from ui.features.together.protocol import invitation as codes
from ui.features.together.protocol.invitation import COMPUTER, OPEN, Invitation
from ui.model import links
from ui.model.seats import HUMAN, REMOTE
from ui.model.setup import Setup


class Ticket(NamedTuple):
    """An invitation, and the secret with which this device signs at its table."""

    invitation: Invitation
    seat_secret: bytes


def new_secret() -> bytes:
    return os.urandom(codes.SECRET_BYTES)


def invite(setup: Setup, host: str, relays: tuple[str, ...]) -> Invitation:
    holders = tuple({HUMAN: host, REMOTE: OPEN}.get(seat.kind, COMPUTER) for seat in setup.seats)
    link = links.setup_link(setup._replace(opening="", challenge=None))
    made = Invitation(new_secret(), link, holders, relays[: codes.MAX_RELAYS])
    return codes.read_code(made.code())[0]  # so that nobody is sent one that they can't open


def rematch_of(last: Invitation, setup: Setup, holders: tuple[str, ...]) -> Invitation:
    """Every device works out the same one. The first seat moves on, and the deal is new."""
    seed = int.from_bytes(last.derived("rematch seed")) % 10**9
    setup = setup._replace(seats=setup.seats[1:] + setup.seats[:1], seed=seed)
    holders = holders[1:] + holders[:1]
    if last.version > codes.FIRST_VERSION:  # each takes their seat anew, so it shows who has come
        holders = tuple(COMPUTER if holder == COMPUTER else OPEN for holder in holders)
    secret = last.derived("rematch")[: codes.SECRET_BYTES]
    return last._replace(secret=secret, setup=links.setup_link(setup), holders=holders)


def setup_of(invitation: Invitation) -> Setup:
    """The code had a checksum, so what can't be read in it is a later release's."""
    try:
        parameters = links.parse(invitation.setup)
        setup = links.read_setup(parameters)
    except Complaint:
        raise codes.too_new() from None
    if any(key not in parameters for key, _ in parse_qsl(invitation.setup)):
        raise codes.too_new()
    people = [holder != COMPUTER for holder in invitation.holders]
    if "seed" not in parameters or setup.opening or people != [s.is_person for s in setup.seats]:
        raise codes.damaged()
    return setup


def public_link(invitation: Invitation) -> str:
    return f"#join={invitation.code()}"


def watching_link(invitation: Invitation) -> str:
    return f"#watch={invitation.code()}"


def private_link(ticket: Ticket) -> str:
    return f"#seat={ticket.invitation.code(ticket.seat_secret)}"
