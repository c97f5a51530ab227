"""The HTML that puts a page of ours in somebody's post."""

from ui.kit.markup import tag

SANDBOX = (
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads"
)
PLAYING_HEIGHT = 640


def frame_snippet(url: str, title: str, height: int = PLAYING_HEIGHT) -> str:
    frame = tag(
        "iframe",
        src=url,
        title=title,
        width="100%",
        height=height,
        loading="lazy",
        allow="clipboard-write; web-share; screen-wake-lock",
        sandbox=SANDBOX,
        style="border:0;border-radius:12px;max-width:900px",
    )
    return "".join(frame)  # as plain text, so that showing it doesn't run it
