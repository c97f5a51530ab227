"""From a view to the memory of its match."""

from game.scarpe.bots.master.memory import Lore, Memory, begin, observe
from game.scarpe.bots.search.knowledge import tables_faced
from game.scarpe.view import ScarpeView


def recall(lore: Lore, view: ScarpeView) -> Memory:
    memory = Memory()
    begin(memory, as_bits(next((table for _, table in tables_faced(view)), view["table"])))
    for event in view["history"]:
        observe(lore, memory, event["card"])
    return memory


def as_bits(cards: list[int]) -> int:
    return sum(1 << card for card in cards)
