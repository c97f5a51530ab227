"""nostr.js: nostr-tools and our bridge to it, which the page fetches for its first invitation."""

from settecolori.site.npm import Package
from settecolori.site.sources import GLUE

NOSTR_TOOLS = Package(
    "nostr-tools",
    "2.26.1",
    1_138_700,
    "PMsQ80lMeLhb9t6GiCWG0YkwaOy0GiLZI7Ag1BalG0SqU9g/sqxwvBrnZZpnCEVK7WDcc6rVYV5GmPDeg+g8yA==",
)


def script() -> bytes:
    parts = NOSTR_TOOLS.files["lib/nostr.bundle.js"], (GLUE / "nostr.js").read_bytes()
    return b"(() => {\n" + b"\n".join(parts) + b"})();\n"
