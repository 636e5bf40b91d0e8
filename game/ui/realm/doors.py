"""What a realm's panels can ask of the screen that they are on."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.realm.commands import Wait
from game.ui.kit.canvas import Action


@dataclass(frozen=True)
class Doors:
    open_menu: Action
    keep_settings: Action
    wait: Callable[[Wait], None]
    open_tavern_mission: Callable[[int], None]
    """Opens the mission of a stronghold's tavern."""
    name_alliance: Callable[[int], None]
    """Asks for the name of the alliance that a host is to found."""
