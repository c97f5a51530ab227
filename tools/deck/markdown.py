"""Tables for the docs."""


def heading(*names: str) -> list[str]:
    return ["", row(*names), "|---" * len(names) + "|"]


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
