"""The package's exception and warnings."""


class InputError(ValueError):
    """A file, a position or an option makes no sense. The message names the cause."""


class InputWarning(UserWarning):
    """Something in the input was doubtful or was skipped. The message says how it was read."""


class UnknownWarning(UserWarning):
    """A budget ran out, so part of a large result is unknown."""
