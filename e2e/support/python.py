"""Running Python inside the page, beside the app."""

import json
import textwrap
from typing import Any

from e2e.support.play import Table


def run_python(page: Table, code: str, **variables: object) -> Any:
    """Run `code`, which may `await`, and return its variable `result`. All pass as JSON."""
    program = "\n".join(
        [
            "import json",
            f"globals().update(json.loads({json.dumps(variables)!r}), result=None)",
            textwrap.dedent(code),
            "json.dumps(result)",
        ]
    )
    return json.loads(page.evaluate("(code) => settecolori.python.runPythonAsync(code)", program))
