"""The one error that a user is meant to see."""


class GanithaError(Exception):
    """Bad input or a damaged file. The message is one line that names the cause."""
