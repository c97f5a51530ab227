"""What a publisher chooses about a site, and the checks on those choices."""

import re
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://relay.ditto.pub",
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://nostr.oxtr.dev",
    "wss://offchain.pub",
)
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*\.?|[0-9a-f:]+")


@dataclass(frozen=True)
class Publication:
    relays: tuple[str, ...] = DEFAULT_RELAYS
    """The candidates for play between devices. With none, the site doesn't offer it."""
    address: str | None = None
    """Where the site will be, ending in a slash. A link's preview needs it for its picture."""


def checked_relay(text: str) -> str:
    parts = _split(text)
    if not parts or parts.scheme not in ("wss", "ws") or "#" in text:
        raise ValueError(f"a relay's address looks like wss://relay.example, not {text!r}")
    if parts.scheme == "ws" and parts.hostname not in THIS_MACHINE:
        raise ValueError(f"browsers refuse ws: except on localhost, so use wss: in {text!r}")
    return parts.geturl()


def checked_address(text: str) -> str:
    """The site's folder, from any address of its page."""
    parts = _split(text)
    if not parts or parts.scheme not in ("https", "http"):
        raise ValueError(f"a site's address looks like https://example.org/games/, not {text!r}")
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def _split(text: str) -> SplitResult | None:
    """None unless it names a host. A password would be published, so none is taken."""
    try:
        parts = urlsplit(text.strip())
        sound = parts.port != 0 and HOST_NAME.fullmatch(parts.hostname or "")
    except ValueError:
        return None
    return parts if sound and "@" not in parts.netloc and " " not in text.strip() else None
