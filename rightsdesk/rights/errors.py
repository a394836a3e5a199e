"""The one error that users see."""


class InputError(ValueError):
    """Bad input or settings. The message names the place and the cause, in words for someone who is no programmer."""
