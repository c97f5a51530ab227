"""Long thoughts, kept off the page's thread. ui/glue/worker.js is the other end."""

import asyncio
import itertools
import json
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from ui.browser import bundles, calls, shell

ATTEMPTS = 3
PATIENCE_SECONDS = 30
"""How long a worker may stay silent before it counts as dead. Each new attempt gets longer."""


class Failed(Exception):
    """The function raised an exception. The message is its traceback."""


class _Died(Exception):
    """The worker will never answer."""


class _Worker:
    """One Web Worker, from its start to its death."""

    def __init__(self) -> None:
        self.started = False
        self.alive = True
        self._replies: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        self._lock = f"settecolori worker {js.Math.random()}"
        self._thread = _spawn()
        self._handlers = create_proxy(self._on_message), create_proxy(self._on_error)
        self._thread.onmessage, self._thread.onerror = self._handlers
        site = json.loads(js.JSON.stringify(js.settecolori.site))
        self._thread.postMessage(
            json.dumps({"site": site, "folder": shell.FOLDER, "lock": self._lock})
        )

    async def reply_to(self, number: int, question: str, patience: float) -> dict[str, Any]:
        while not self.started:
            await self._next_reply(patience)
        self._thread.postMessage(to_js([question, *_equipment]))
        # Replies to other numbers answer questions that were cancelled.
        while (reply := await self._next_reply(patience)).get("id") != number:
            pass
        return reply

    async def _next_reply(self, patience: float) -> dict[str, Any]:
        try:
            reply = await asyncio.wait_for(self._replies.get(), patience)
        except TimeoutError:
            reply = None
        if reply is None:
            self._stop()
            raise _Died
        return reply

    def _on_message(self, event: Any) -> None:
        reply = json.loads(event.data)
        if "failed" in reply:
            js.console.warn(f"The worker gave up: {reply['failed']}")
            self._stop()
            return
        self.started = True
        if reply.get("locked"):
            js.navigator.locks.request(self._lock, create_once_callable(lambda _: self._stop()))
        self._replies.put_nowait(reply)

    def _on_error(self, event: Any) -> None:
        event.preventDefault()
        self._stop()

    def _stop(self) -> None:
        if self.alive:
            self.alive = False
            self._thread.onmessage = self._thread.onerror = None
            self._thread.terminate()
            for handler in self._handlers:
                handler.destroy()
            self._replies.put_nowait(None)


def _spawn() -> Any:
    address = shell.app_file("worker.js")
    if js.origin == "null":
        # A sandboxed frame may start no other kind. Elsewhere it would bypass the service worker.
        address = "data:text/javascript," + js.encodeURIComponent(f"import {json.dumps(address)}")
    return js.Worker.new(address, to_js({"type": "module"}))


_numbers = itertools.count()
_one_at_a_time = asyncio.Lock()
_worker: _Worker | None = None
_on_the_page = False
_equipment: list[str] = []


def warm_up() -> None:
    """Start the worker now, so that it is ready for its first question."""
    if not _on_the_page:
        _living_worker()


async def equip(bundle: str) -> None:
    """The page fetches it, since it can say what went wrong. A worker then finds it cached."""
    await bundles.install(bundle)
    if bundle not in _equipment:
        _equipment.append(bundle)


async def ask(function: str, /, **arguments: object) -> Any:
    """Call `module:name` with JSON-able arguments. Cancelling the caller drops the answer.

    Raises `Failed` if the function does, and `Unavailable` if its code can't be had.
    """
    number = next(_numbers)
    question = json.dumps({"id": number, "function": function, "arguments": arguments})
    async with _one_at_a_time:
        reply = await _ask_a_worker(number, question) or await _ask_the_page(question)
    if "error" in reply:
        raise Failed(reply["error"])
    return reply["result"]


def _living_worker() -> _Worker | None:
    global _worker
    if _worker is None or not _worker.alive:
        try:
            _worker = _Worker()
        except JsException:  # workers are forbidden here
            _worker = None
    return _worker


async def _ask_a_worker(number: int, question: str) -> dict[str, Any] | None:
    for attempt in range(ATTEMPTS):
        if _on_the_page or (worker := _living_worker()) is None:
            break
        try:
            return await worker.reply_to(number, question, PATIENCE_SECONDS * 2**attempt)
        except _Died:
            if attempt and not worker.started:
                break
    return None


async def _ask_the_page(question: str) -> dict[str, Any]:
    global _on_the_page
    await bundles.install("thinking")
    _on_the_page = True  # only now: if the network was to blame, a worker gets another chance
    await asyncio.sleep(0.02)  # let the page paint before it stalls
    reply: dict[str, Any] = json.loads(calls.reply_to(question))
    return reply
