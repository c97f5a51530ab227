"""The code in an invitation's link."""

import base64
import json
import zlib

import pytest

from game.errors import Complaint
from ui.features.together.protocol.invitation import OPEN, Invitation, read_code

INVITATION = Invitation(
    bytes(range(16)),
    "game=scarpe&seats=human,remote&seed=7&name1=Anna",
    ("0123456789abcdef", OPEN),
    ("ws://localhost:7000",),
)
FIRST_VERSION = (
    "af4nuy3amrrgmylfmpt6bzhc43q6ly4pkzfe7tcnwuwu4trmfjefkk2ojuwctnwnfdgu3tgtfffm3tjpaee2ljwytk"
    "v6kakvdhndvzxfeuvosrbldembugm3tcnjsw2yeytclj5euyu6skhfc6somkofals4vc5n6t2xh4utcnztf4uljowm"
    "ydimbskgeyybnobcela"
)


def code_of(parts, version=1):
    packed = bytes([version]) + zlib.compress(bytes(16) + json.dumps(parts).encode())
    return base64.b32encode(packed).decode()


def test_a_released_invitation_still_leads_to_the_same_table():
    assert read_code(FIRST_VERSION) == (INVITATION._replace(version=1), b"")
    assert (INVITATION.id, INVITATION.topic("play")) == (
        "15db03824b05f1ab",
        "b2140b2dd39b0ad0882ccc5b3c7b82cc",
    )


def test_a_code_survives_a_messenger():
    code = INVITATION.code(b"s" * 16)
    assert read_code(f" {code.upper()}). ") == (INVITATION, b"s" * 16)


def test_every_cut_is_noticed():
    code = INVITATION.code()
    for length in range(len(code)):
        with pytest.raises(Complaint, match="damaged or cut short"):
            read_code(code[:length])


@pytest.mark.parametrize(
    "parts",
    [
        None,
        [1, [], ["wss://a.example"]],
        ["", [[]], ["wss://a.example"]],
        ["", ["somebody"], ["wss://a.example"]],
        ["", [], []],
        ["", [], ["wss://a.example"] * 9],
        ["", [], ["wss://a.example"], "00"],
        ["x" * 10**6, [], ["wss://a.example"]],
    ],
)
def test_a_malformed_invitation_is_refused(parts):
    with pytest.raises(Complaint, match="damaged"):
        read_code(code_of(parts))


@pytest.mark.parametrize(
    "relay",
    [
        *("ws://a.example", "https://a.example", "a.example", "wss://", "wss://a.example:99999"),
        *("ws://localhost.a.example", "ws://localhost@a.example", "ws://localhost\\@a.example", 5),
    ],
)
def test_a_relay_must_be_secure_or_local(relay):
    with pytest.raises(Complaint, match="must be a wss: address"):
        read_code(code_of(["", [], [relay]]))


def test_a_later_version_says_which_device_must_update():
    with pytest.raises(Complaint, match="this device must update"):
        read_code(code_of({"any": "shape"}, version=3))
