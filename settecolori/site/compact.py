"""Our own scripts and styles without their comments and indentation, which no player needs."""

import re

# Only where they can't be inside a string or a pattern: a whole line, or after a statement.
SCRIPT_COMMENT = re.compile(r"^[ \t]*(//.*|/\*\*.*\*/)$|(?<=;) // [^\"'`\n]*$", re.M)
STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.S)


def script(source: str) -> str:
    return _unindented(SCRIPT_COMMENT.sub("", source))


def style(source: str) -> str:
    return _unindented(STYLE_COMMENT.sub("", source))


def _unindented(source: str) -> str:
    return "".join(f"{line.strip()}\n" for line in source.splitlines() if line.strip())
