"""What a store holds, read as Your record reads it."""

import asyncio

from ui.model.results import Reader


def stored_results(store):
    """The newest first."""
    return asyncio.run(Reader(store).newest_first())
