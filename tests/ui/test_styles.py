"""Every style sheet and the loader, against the oldest browsers that docs/publishing.md names."""

import re
from pathlib import Path

import pytest
from rjsmin import jsmin

from settecolori.site.sources import minified_css

UI = Path(__file__).parents[2] / "ui"
SHEETS = {path: minified_css(path.read_text("utf-8")) for path in sorted(UI.rglob("*.css"))}
TOO_NEW = {
    "a function": r"\b(light-dark|anchor|round|mod|rem|abs|sign|pow|sqrt|if|calc-size|linear)\(",
    "a relative colour": r"\(\s*from\b",
    "an at-rule": r"@(scope|starting-style|view-transition|position-try)|@container[^{]*style\(",
    "a property": r"(?<![\w-])(field-sizing|anchor-name|position-area|interpolate-size|zoom)\s*:",
    "a selector": r":(popover-open|user-(in)?valid|state\(|open\b|:details-content)[^;}]*\{",
    "a filter that Safari wants prefixed": r"(?<!-webkit-)backdrop-filter",
    "nesting": r"&|^(?!@)[^{}\n]*\{[^{}]*\{",
}


def too_new(css):
    lines = re.sub(r"([{}])\s*", "\\1\n", re.sub(r'"[^"]*"', '""', css).replace("\n", " "))
    return [what for what, pattern in TOO_NEW.items() if re.search(pattern, lines, re.M)]


def test_no_style_sheet_needs_a_newer_browser():
    assert not {path: found for path, css in SHEETS.items() if (found := too_new(css))}


@pytest.mark.parametrize(
    "css",
    [
        "a { color: light-dark(#fff, #000); }",
        "a { color: red; b { top: 0; } }",
        "@media print { a { &:hover { top: 0; } } }",
        "a { @media print { top: 0; } }",
        "a { color: rgb(from red r g b); }",
    ],
)
def test_what_is_too_new_is_noticed(css):
    assert too_new(css)


def test_the_loader_can_be_read_by_a_browser_that_it_must_turn_away():
    for path in (UI / "glue" / "loader").glob("*.js"):
        script = jsmin(path.read_text("utf-8"))
        assert not re.findall(r"\?\.|\?\?|catch\{|\{\.\.\.|\(\?<|\|\|=", script), path
