"""A walled-in Python for somebody's bot. ui/glue/bots/ is the other end."""

from typing import Any

import js
from pyodide.ffi import JsException

from ui.browser import bundles


class Sandbox:
    _glue: Any = None

    async def prepare(self) -> None:
        if self._glue is None:
            address = js.URL.new(f"{js.settecolori.site.bots}host.js", js.settecolori.folder).href
            try:
                self._glue = await js.settecolori.load(address)
            except JsException:
                raise await bundles.why_unavailable() from None
            self._glue.prepare()

    async def renew(self) -> bool:
        await self.prepare()
        try:
            return bool(await self._glue.renew())
        except JsException:
            raise await bundles.why_unavailable() from None

    async def ask(self, request: str) -> str:
        return str(await self._glue.ask(request))

    def close(self) -> None:
        if self._glue:
            self._glue.close()

    def discard(self) -> None:
        if self._glue:
            self._glue.discard()
