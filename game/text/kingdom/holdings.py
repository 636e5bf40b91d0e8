"""What a building earns by its place, in words."""

from game.content.definitions.buildings import BuildingType
from game.rules.kingdom.queries.earnings import Forecast
from game.text import _
from game.text.figures import Figures, given, number, signed


def per_minute(gold: int) -> str:
    return _("{gold} a minute").format(gold=number(gold))


def forecast_figures(building: BuildingType, forecast: Forecast) -> Figures:
    change = _("{gold} a minute").format(gold=signed(forecast.others))
    return given(
        (_("Households in its ring"), building.draws_on_houses, number(forecast.households)),
        (_("It would earn"), forecast.own, per_minute(forecast.own)),
        (_("Taken from other markets"), forecast.others < 0, change),
        (_("Added to markets"), building.households and forecast.others >= 0, change),
        (_("Gain in all"), forecast.others, per_minute(forecast.gain)),
    )


def holding_figures(building: BuildingType, level: int) -> Figures:
    """What a holding gives besides its income."""
    toll = building.holding.toll if building.holding else None
    hero, caravan = (toll.hero, toll.caravan) if toll else (0, 0)
    households = building.households_at(level)
    return given(
        (_("Households"), households, number(households)),
        (_("Toll for a hero"), hero, number(hero)),
        (_("Toll for a caravan"), caravan, number(caravan)),
    )
