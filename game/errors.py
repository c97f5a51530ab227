"""What the engine raises. Every message names its cause."""


class Complaint(ValueError):
    """A message kept as a template and its fields, so that the page can translate it."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__(template)
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


class SetupError(Complaint):
    """A game, player count, seed, option or level that doesn't exist."""


class IllegalMove(Complaint):
    """A move that is not among `legal_moves()`."""


class RecordError(Complaint):
    """A record that can't be replayed."""


def quoted(value: object) -> str:
    """A value fit for a message, however long it is."""
    if isinstance(value, int) and value.bit_length() > 256:  # repr() refuses the largest
        return "…"
    text = repr(value)
    return text if len(text) <= 60 else text[:59] + "…"
