"""From a link that names a game to its table."""

from game.registry import rules_of
from ui.games.registry import page_of
from ui.model import links, resuming
from ui.model.setup import Setup
from ui.play.occasion import Occasion
from ui.play.table import Table
from ui.shell.context import Context


def linked_setup(parameters: links.Parameters) -> Setup:
    """With the options that the link's aids imply."""
    implied = page_of(rules_of(parameters.get("game")).name).implied_options
    for aid, options in implied.items():
        if links.is_on(parameters, aid):
            parameters = {**options, **parameters}
    return links.read_setup(parameters)


def with_aids(setup: Setup, aids: links.Parameters) -> dict[str, str]:
    """What `linked_setup` turns back into this set-up, whatever these aids would imply."""
    implied = page_of(setup.game).implied_options
    names = (name for aid in aids for name in implied.get(aid, ()))
    spelled_out = {name: str(setup.options[name]).lower() for name in names}
    return links.setup_parameters(setup) | spelled_out | dict(aids)


def table_for(context: Context, parameters: links.Parameters) -> Table:
    setup = links.read_setup(parameters) if "match" in parameters else linked_setup(parameters)
    if context.preferences.is_embedded and "seed" not in parameters:
        setup = context.saves.unfinished_like(setup) or setup
    session = resuming.resumed(context.saves, setup, links.setup_link(setup), parameters)
    return Table(Occasion(context, session))
