"""Fetching one file over HTTP, with a progress bar and a few attempts."""

import http.client
import ssl
import time
import urllib.error
import urllib.request
from http import HTTPStatus

import truststore
from tqdm import tqdm

PATIENCE_SECONDS = 30
PAUSES_SECONDS = (1, 4)
"""Before the second attempt, and before the third."""


class Failed(Exception):
    """The message is the cause, to go inside a sentence."""


def download(address: str, label: str, size: int) -> bytes:
    """At least `size` bytes, and not many more."""
    pauses = list(PAUSES_SECONDS)
    while True:
        try:
            return _attempt(address, label, size)
        except (OSError, ValueError, http.client.HTTPException) as error:
            if not (pauses and _may_pass(error)):
                raise Failed(str(getattr(error, "reason", error))) from error
            time.sleep(pauses.pop(0))


def _attempt(address: str, label: str, size: int) -> bytes:
    data = bytearray()
    with (
        urllib.request.urlopen(address, timeout=PATIENCE_SECONDS, context=_trust()) as response,
        tqdm(desc=label, total=size, unit="B", unit_scale=True) as bar,
    ):
        while len(data) <= size and (chunk := response.read(1 << 16)):
            data += chunk
            bar.update(len(chunk))
    if len(data) < size:
        raise OSError(f"it was cut off after {len(data):,} of {size:,} bytes")
    return bytes(data)


def _trust() -> ssl.SSLContext:
    """The system's certificates, as python.org's Python for macOS has none of its own."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()  # and any in SSL_CERT_FILE
    return context


def _may_pass(error: Exception) -> bool:
    if isinstance(error, urllib.error.HTTPError):
        return error.code >= 500 or error.code == HTTPStatus.TOO_MANY_REQUESTS
    # A bad address and a bad certificate are both ValueErrors.
    return not isinstance(getattr(error, "reason", error), ValueError)
