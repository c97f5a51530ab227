"""What PyScript runs once Python has started in the page."""

import traceback

import sitecustomize

from ui.browser import shell

try:
    from ui.app import App
    from ui.browser import device

    sitecustomize.started()
    app = App(device.this_browser())
    device.connect(app)
    app.arrive()
except Exception:
    shell.crash(traceback.format_exc())
