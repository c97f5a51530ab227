"""What PyScript runs once Python has started in the page."""

import gc
import traceback

from ui.browser import shell

try:
    from ui.app import App
    from ui.browser import device

    gc.freeze()  # all this lives for ever, so collections in mid-match need not look at it
    app = App(device.this_browser())
    device.connect(app)
    app.arrive()
except Exception:
    shell.crash(traceback.format_exc())
