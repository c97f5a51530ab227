"""What PyScript runs once Python has started in the page."""

import gc
import traceback

from ui.browser import shell

try:
    gc.disable()  # what is imported lives for ever, so no collection need ever look at it
    from ui.app import App
    from ui.browser import device

    gc.freeze()
    gc.enable()
    app = App(device.this_browser())
    device.connect(app)
    app.arrive()
except Exception:
    shell.crash(traceback.format_exc())
