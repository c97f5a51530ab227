"""Notices what no test should let pass: errors in the page, and connections beyond the site."""

import re

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request, WebSocket

LOCAL = ("data:", "blob:", "about:")


class Guard:
    def __init__(self, *sites: str) -> None:
        self.sites = list(sites)
        self.relays: list[str] = []
        """The only WebSockets that the page may open."""
        self._problems: list[str] = []
        self._expected: list[str] = []

    def watch(self, context: BrowserContext) -> None:
        context.on("weberror", lambda event: self._problems.append(f"page error: {event.error}"))
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        context.on("page", self._on_page)
        for page in context.pages:
            self._on_page(page)

    def allow(self, *patterns: str) -> None:
        """This test provokes problems that match these regular expressions."""
        self._expected += patterns

    def problems(self) -> list[str]:
        return [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._problems.append(f"console error: {message.text} ({message.location['url']})")

    def _on_request(self, request: Request) -> None:
        if not request.url.startswith((*self.sites, *LOCAL)):
            self._problems.append(f"request outside the site: {request.url}")

    def _on_page(self, page: Page) -> None:
        page.on("websocket", self._on_websocket)

    def _on_websocket(self, socket: WebSocket) -> None:
        if socket.url.rstrip("/") not in self.relays:
            self._problems.append(f"WebSocket that is not the test's own: {socket.url}")
