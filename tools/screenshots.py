"""Make the README's pictures from the site as it is built now."""

import io
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import game
from e2e.support import Host, wait_for
from e2e.support.app import follow, sit_down
from e2e.support.browsers import launch_chromium
from e2e.support.host import read_site
from settecolori import cli
from ui.model import links
from ui.model.session import Session

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PHONE = (390, 720)
LAPTOP = (1280, 720)
GAP = 24


def well_under_way(link: str, moves: int, cards_on_show: int) -> Session:
    """A person's turn with something to take, after sensible play on all sides."""
    for seed in range(1000):
        session = Session(links.read_setup(links.parse(f"{link}&seed={seed}")))
        match = session.match
        while (seat := match.to_move) is not None:
            view: Any = match.view(seat)
            shown = view.get("table") or [c for row in view.get("rows", ()) for c in row["cards"]]
            choosy = 2 < len(view["legal"]) < 7 and not view.get("drawn")
            if (
                seat == 0
                and choosy
                and moves <= len(match.moves) < moves + 9
                and len(shown) >= cards_on_show
            ):
                return session
            match.play(game.bot("casual").choose(view))
    raise LookupError(f"No match of {link} has such a position.")


def picture(page: Page, size: tuple[int, int]) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, one in enumerate(pictures):
        sheet.paste(one, (place * (width + GAP), 0))
    return sheet


def take(page: Page) -> dict[str, Image.Image]:
    page.goto("")
    wait_for(page, "menu")
    phones = [picture(page, PHONE)]
    sit_down(page, well_under_way("game=coloretto&seats=human,pig,monkey,frog", 85, 6))
    laptop = picture(page, LAPTOP)
    phones.append(picture(page, PHONE))
    sit_down(page, well_under_way("game=scarpe&seats=human,pig,monkey&deck=conta", 15, 4))
    page.locator("[data-select]").first.click()
    phones.append(picture(page, PHONE))
    follow(page, "game=scarpe&seats=human,chick&deck=conta&seed=3&count=1&faceup=1")
    page.locator("[data-select]").first.click()
    phones.append(picture(page, PHONE))
    page.emulate_media(color_scheme="dark")
    follow(page, "learn=coloretto&lang=it")
    phones.append(picture(page, PHONE))
    return {"laptop": laptop, "phones": side_by_side(phones)}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        cli.main(["build", folder, "--no-relays"])
        with Host(read_site(Path(folder))) as host:
            browser = launch_chromium(playwright)
            page = browser.new_page(base_url=host.url, locale="en-GB", device_scale_factor=1.5)
            for name, image in take(page).items():
                image.save(PICTURES / f"{name}.webp", quality=80)


if __name__ == "__main__":
    main()
