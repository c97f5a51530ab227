"""Correcting estimates that are a little too sure of themselves, or not sure enough."""


def sharpened(chance: float, players: int, sharpness: float) -> float:
    """Move a chance away from an equal share if `sharpness` is above 1, and towards it if below."""
    rivals = players - 1
    winning: float = (rivals * chance) ** sharpness
    losing: float = rivals * (1 - chance) ** sharpness
    return winning / (winning + losing)
