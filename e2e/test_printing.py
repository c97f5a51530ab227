"""Print and play, checked on the PDF that Chromium prints."""

import io
from itertools import pairwise

import pytest
import segno
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from e2e.support import wait_for
from ui.kit.palette import SCARPE

MM_PER_POINT = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PRINTER_MARGIN = 6.4
WIDE_MARGIN = 12.7


def open_printing(new_page, **options):
    page = new_page(**options)
    page.goto("?page=print")
    wait_for(page, "menu")
    return page


def choose(page, value):
    button = page.locator(f'[data-value="{value}"]')
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def drawn_shapes(sheet):
    """Where each path lies: left, bottom, right and top, in millimetres on the paper."""
    moves = []

    def visit(operator, operands, matrix, _text_matrix):
        if operator == b"m":
            moves.append([])
        if operator in (b"m", b"l", b"c"):
            (x, y), (a, b, c, d, e, f) = map(float, operands[-2:]), matrix
            point = (a * x + c * y + e) * MM_PER_POINT, (b * x + d * y + f) * MM_PER_POINT
            moves[-1].append(point)

    sheet.extract_text(visitor_operand_before=visit)
    boxes = set()
    for points in moves:
        xs, ys = zip(*points, strict=True)
        boxes.add(tuple(round(n, 1) for n in (min(xs), min(ys), max(xs), max(ys))))
    return boxes


def has_size(box, width, height, tolerance):
    left, bottom, right, top = box
    return (right - left, top - bottom) == pytest.approx((width, height), abs=tolerance)


def gaps(places):
    return [after - before for before, after in pairwise(sorted(places))]


@pytest.mark.parametrize(
    ("paper", "style", "locale", "theme", "words"),
    [
        ("a4", "colour", "en-US", "light", ("Who wins", "indigo")),
        ("letter", "outline", "it-IT", "dark", ("Chi vince", "indaco")),
    ],
)
def test_the_deck_prints_at_true_size(new_page, site, paper, style, locale, theme, words):
    page, size = open_printing(new_page, locale=locale, color_scheme=theme), PAPERS[paper]
    choose(page, paper)
    choose(page, style)
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
    page.emulate_media(media="print")
    # The browser paints what the sheets leave bare in the scheme's own colour.
    assert "light" in page.evaluate("getComputedStyle(document.documentElement).colorScheme")
    rules, *sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages

    assert all(word in rules.extract_text() for word in (*words, site))
    for sheet in (rules, *sheets):
        measured = [float(n) * MM_PER_POINT for n in sheet.mediabox[2:]]
        assert measured == pytest.approx(size, abs=0.3)

    shapes = [drawn_shapes(sheet) for sheet in sheets]
    # A card's edge is a 0.6 mm line, drawn just inside the cut.
    cards = [[box for box in boxes if has_size(box, 62.4, 87.4, 0.3)] for boxes in shapes]
    assert list(map(len, cards)) == [9, 9, 9, 9, 9, 9, 2]
    for left, bottom, right, top in cards[0]:
        assert min(left, bottom, size[0] - right, size[1] - top) > PRINTER_MARGIN

    left, bottom = (min(box[side] for box in cards[0]) for side in (0, 1))
    across = {box[0] for box in shapes[0] if box[3] < bottom and has_size(box, 0, 4, 0.15)}
    down = {box[1] for box in shapes[0] if box[2] < left and has_size(box, 4, 0, 0.15)}
    assert gaps(across) == pytest.approx([63] * 3, abs=0.2)
    assert gaps(down) == pytest.approx([88] * 3, abs=0.2)

    # What a print dialog does when the printer, or its owner, insists on margins.
    page.add_style_tag(content=f"@page {paper} {{ margin: {WIDE_MARGIN}mm }}")
    _rules, *sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(sheets) == 7
    cards = [box for box in drawn_shapes(sheets[0]) if has_size(box, 57.9, 81, 0.5)]
    assert len(cards) == 9
    for left, bottom, right, top in cards:
        assert min(left, bottom, size[0] - right, size[1] - top) > WIDE_MARGIN


def test_the_screen_on_a_phone(new_page, site):
    page = open_printing(new_page, locale="en-US", viewport={"width": 360, "height": 640})
    expect(page.get_by_role("button", name="Letter")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert Axe().run(page).response["violations"] == []

    faces = page.locator(".paper-cards .art").evaluate_all("all => all.map(e => e.innerHTML)")
    assert len(set(faces)) == 56
    code = page.locator(".qr-code path").get_attribute("d")
    assert f'd="{code}"' in segno.make_qr(site, error="m").svg_inline()
    expect(page.get_by_role("link", name="ABACUSSPIELE")).to_be_visible()

    red = page.locator(f'.paper-cards [fill="{SCARPE["red"].fill}"]')
    expect(red.first).to_be_attached()
    choose(page, "outline")
    expect(red).to_have_count(0)

    page.evaluate("() => { window.print = () => { document.body.dataset.printed = 'yes' } }")
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
