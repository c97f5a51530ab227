"""An event loop whose time jumps to whatever is next."""

import asyncio
import selectors


class _Jumping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Every task waits for something that can't happen."
        self.now += timeout
        return []


class Clock(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _Jumping()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now

    def run(self, deed=None, seconds=0.001):
        """Do something inside the loop, then let so much time pass."""

        async def run():
            if deed:
                deed()
            await asyncio.sleep(seconds)

        self.run_until_complete(run())

    def end(self):
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.run()
        self.close()
