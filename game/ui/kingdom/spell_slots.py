"""Which spell lies at each place of the bar."""

from collections.abc import Mapping, Sequence

from game.ui.kit.bindings import SHIFT

FIRST_ROW = 5
KEYS = (*"TYIOP", *(SHIFT + it for it in "TYIOPU"))
"""The key of each place. The second row comes with the sixth spell."""


def arranged(spells: Sequence[str], chosen: Mapping[str, int]) -> list[str]:
    """The spell at each place, or "". The latest choice holds, and the rest fill the gaps."""
    bar = [""] * (FIRST_ROW if len(spells) <= FIRST_ROW else len(KEYS))
    for name, place in reversed(list(chosen.items())):
        if name in spells and 0 <= place < len(bar) and not bar[place]:
            bar[place] = name
    homeless = iter([it for it in spells if it not in bar])
    return [it or next(homeless, "") for it in bar]


def moved(bar: Sequence[str], chosen: Mapping[str, int], spell: str, place: int) -> dict[str, int]:
    """The choices after a spell has changed places with whatever lay at `place`.

    Those of spells that this game does not have are kept for the next.
    """
    new = list(bar)
    if spell in new:
        new[new.index(spell)] = new[place]
    new[place] = spell
    others = {name: at for name, at in chosen.items() if name not in (*bar, spell)}
    return others | {name: at for at, name in enumerate(new) if name}
