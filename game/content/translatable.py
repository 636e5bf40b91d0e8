"""Marks strings for translation, in layers that cannot import `game.text`."""


def mark(message: str) -> str:
    """Return `message` unchanged. `tools.messages` puts every marked literal in the catalogues.

    The code in `game.text` that shows the message translates it.
    """
    return message
