"""What PyScript runs once Python has started in the page."""

import gc
import traceback

from ui.browser import shell

try:
    from ui import app

    gc.freeze()  # all this lives for ever, so collections in mid-match need not look at it
    app.start()
except Exception:
    shell.crash(traceback.format_exc())
