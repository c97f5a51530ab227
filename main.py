"""What PyScript runs once Python has started in the page."""

import traceback

from ui.browser import shell

try:
    from ui import app

    app.start()
except Exception:
    shell.crash(traceback.format_exc())
