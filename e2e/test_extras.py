"""What only a browser shows of your record: its storage's limit, its files and its dates."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.support.app import follow, press, stored
from e2e.support.looks import PHONE
from tests.page.keeping import export_of, result

LEAVE_ROOM = """(room) => {
  let filler = "";
  for (let step = 1 << 22; step > 1000; step >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler += "x".repeat(step);
    } catch {}
  }
  localStorage.setItem("filler", filler.slice(room));
}"""


def test_a_record_goes_in_as_far_as_storage_allows_and_comes_out_again(new_page):
    page = new_page(viewport=PHONE, locale="en-US", timezone_id="Pacific/Auckland")
    page.goto("?page=record")
    data = export_of(map(result, range(450)))
    page.evaluate(LEAVE_ROOM, len(data) * 3 // 4)
    file = {"name": "r.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("dialog")).to_contain_text("This file holds 450 finished matches.")
    page.locator("#confirm-import").click()
    expect(page.locator("dialog")).to_contain_text("Nothing was imported")
    assert page.evaluate("Object.keys(localStorage)") == ["filler"]

    page.locator("[data-action=confirm]").click()
    expect(page.locator(".past li").first).to_contain_text("Sep 23, 2026")
    expect(page.locator(".risk")).to_have_count(0)
    page.evaluate("localStorage.removeItem('filler')")
    with page.expect_download() as download:
        press(page, "Export")
    exported = json.loads(Path(download.value.path()).read_bytes())["results"]
    assert 100 <= len(exported) == sum(key.startswith("result:") for key in stored(page)) < 450

    follow(page, "page=daily&date=2026-02-14", "menu")
    expect(page.locator(".months h2")).to_have_text("February 2026")
    expect(page.locator(".days > *").first).to_have_text("Sun")
    expect(page.locator(".days button").first).to_have_accessible_name(
        "Feb 1, 2026, not played yet"
    )
