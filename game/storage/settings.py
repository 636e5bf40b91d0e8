"""The player's settings."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, field_validator

from game.rules.kingdom.queries.layers import Layer
from game.storage.preferences import Preferences

Volume = Annotated[float, Field(ge=0, le=1)]
_Coordinate = Annotated[int, Field(ge=-(2**15), lt=2**15)]
_Side = Annotated[int, Field(ge=1, lt=2**15)]


class Placement(BaseModel):
    """A window's top left corner on the desktop, and its size in points."""

    x: _Coordinate
    y: _Coordinate
    width: _Side
    height: _Side


class Settings(Preferences):
    file_name = "settings.json"

    layers: list[str] = Field(default=[Layer.SUPPLY, Layer.GOLD, Layer.THREATS])
    realm_layers: list[str] = Field(
        default=["allegiances", "reach", "threats", "marches", "mist", "tunnels"]
    )
    colour_blind: bool = False
    edge_scroll: bool = True
    fullscreen: bool = False
    window: Placement | None = None
    vsync: bool = True
    frame_cap: int = Field(default=0, ge=0, le=1000)
    """The most frames a second. With 0 it follows the display."""
    ui_scale: float = Field(default=1.0, ge=0.5, le=3)
    renderer: Literal["full", "plain"] = "full"
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    voices_volume: Volume = 0.8
    difficulty: str = "normal"
    language: str = ""
    """The language's code. If empty, the system's language is used."""
    damage_numbers: bool = False
    small_pop_ups: bool = True
    pause_unfocused: bool = True
    pause_on_alarm: bool = False
    glide_to_moments: bool = False
    chronicle_topic: str = ""
    mods: list[str] = Field(default_factory=list)
    """The folders, among the player's mods, that every game begun from the menu uses."""
    spell_places: dict[str, int] = Field(default_factory=dict)
    """The place on the bar that the player has given each spell, the latest last."""
    keys: dict[str, str] = Field(default_factory=dict)
    """Rebound keys: each default key, and the key that replaces it."""

    @field_validator("keys")
    @classmethod
    def _are_exchanges(cls, keys: dict[str, str]) -> dict[str, str]:
        if sorted(keys) != sorted(keys.values()):
            raise ValueError("every key that is given other work must have its own work moved too")
        return keys


read_settings = Settings.read
