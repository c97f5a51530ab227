"""Pictures that explain a rule."""

from ui.kit.markup import Child, Markup, tag


def named(image: Markup, name: str) -> Markup:
    return tag("span.example-card", image, role="img", aria_label=name)


def figure(*images: Child, caption: str | None = None) -> Markup:
    return tag("figure.example", tag("div", images), caption and tag("figcaption", caption))
