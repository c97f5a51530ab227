"""What the command reports without a traceback."""


class CommandError(Exception):
    """Something the user can put right. The message says what, and how."""
