"""Correcting estimates that are a little too sure of themselves, or not sure enough."""


def sharpened(chance: float, players: int, sharpness: float) -> float:
    """Move a chance away from an equal share if `sharpness` is above 1, and towards it if below."""
    rivals, chance = players - 1, min(max(chance, 0), 1)  # a mean can stray by a rounding
    winning: float = (rivals * chance) ** sharpness
    losing: float = rivals * (1 - chance) ** sharpness
    return winning / (winning + losing)
