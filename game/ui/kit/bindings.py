"""The player's key bindings. Code always refers to a key by its default name."""

from game.text import _

SHIFT = "Shift+"
"""Goes before the name of a key that is pressed with Shift held."""
_bound: dict[str, str] = {}


def bind(keys: dict[str, str]) -> None:
    _bound.clear()
    _bound.update(keys)


def usual_of(pressed: str) -> str:
    return next((usual for usual, chosen in _bound.items() if chosen == pressed), pressed)


def label_of(usual: str) -> str:
    if usual.startswith(SHIFT):
        return SHIFT + label_of(usual.removeprefix(SHIFT))
    return _(_bound.get(usual, usual))


def exchanged(keys: dict[str, str], usual: str, pressed: str) -> dict[str, str]:
    """Rebinds `usual` to `pressed`, and moves whatever `pressed` did to the freed key."""
    displaced = next((it for it, chosen in keys.items() if chosen == pressed), pressed)
    changed = keys | {displaced: keys.get(usual, usual), usual: pressed}
    return {it: chosen for it, chosen in changed.items() if it != chosen}
