"""A sandbox with no walls: the real runner, in this process. e2e/test_bots.py has the walls."""

import asyncio
import contextvars

from ui.features.bots.runner import Runner


class Sandbox:
    has_walls = True

    async def prepare(self):
        pass

    async def renew(self):
        self._runner = Runner(alarm=lambda seconds: None)
        return self.has_walls

    async def ask(self, request):
        await asyncio.sleep(0.01)
        return contextvars.Context().run(self._runner.reply_to, request)  # outside any tab

    def close(self):
        self._runner = None

    discard = close
