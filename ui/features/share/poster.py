"""A position as a link's `poster`, which ui/glue/position.js draws without Python.

`~` parts the pack, a caption and the lines. A line begins with `_` if it is on the table and `-` if
not, and commas part its label and its cards. A card is a face's number, and perhaps `.` and a note.
"""

from game.match import View
from ui.board.scene import Scene
from ui.games.registry import page_of


def poster(scene: Scene[View], caption: str) -> str:
    diagrams = page_of(scene.view["game"]).diagrams()
    pack = diagrams.pack(scene.view)
    lines = (
        ",".join(
            [
                ("_" if line.is_on_table else "-") + _plain(line.label).replace(",", " "),
                *(f"{card.face}.{card.note}".removesuffix(".") for card in line.cards),
            ]
        )
        for line in diagrams.lines(scene)
    )
    return "~".join([pack, _plain(caption), *lines])


def _plain(text: str) -> str:
    return text.replace("~", " ")
