"""When the steward casts a spell, which, and where."""

from collections.abc import Iterator

from game.content.definitions.modifiers import Group
from game.content.definitions.units import ON_ENEMIES
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.spell_worth import Field
from game.rules.kingdom.commands.spells import Cast

_MOST_SPOTS = 12
_MARGIN, _MARGIN_IN_NEED = 2.0, 1.2  # by which a spell's worth must pass its price
_TO_SPARE = 1000
_ALERT_TICKS = 2 * TICKS_PER_SECOND
_A_BATTLE = 4  # foes
_PURSE = 300


def cast_spells(council: Council) -> Wishes:
    """Cast what gains most over its price. In a battle, look again soon and keep gold at hand."""
    if not (names := council.view.open_spells()):
        return
    field = Field(council)
    is_a_battle = len(field.foes) >= _A_BATTLE
    if is_a_battle:
        council.memory["sits again at"] = council.survey.tick + _ALERT_TICKS
    reserve = 0 if council.besiegers else council.temperament.spell_reserve
    gains = [it for name in names for it in _gains(council, field, name, reserve)]
    yield from (cast for _, cast in sorted(gains, key=lambda it: -it[0]))


def keep_gold_for_spells(council: Council) -> Wishes:
    """Put off building while a band is about to reach the town, or heroes storm an enemy."""
    is_coming = council.onset and any(it.seen.raiding for it in council.monsters)
    is_storming = any(
        len(it.takers) >= _A_BATTLE and not it.muster and _can_cast_at(council, it.at)
        for kind in ON_ENEMIES
        for it in council.flags(kind)
    )
    is_short = council.gold.spendable < purse(council)
    if (is_coming or is_storming) and is_short and council.view.open_spells():
        yield None


def purse(council: Council) -> int:
    """The gold that it wants in hand for a fight."""
    return council.temperament.spell_reserve + _PURSE


def _can_cast_at(council: Council, at: Point) -> bool:
    view = council.view
    return view.is_in_range(at) or any(
        view.content.spells[it].anywhere for it in view.open_spells()
    )


def _gains(council: Council, field: Field, name: str, reserve: int) -> Iterator[tuple[float, Cast]]:
    view, spell = council.view, council.content.spells[name]
    price = view.price_for(Group.SPELLS, name, spell.price)
    pays_for_itself = spell.effect.ripens_percent
    if view.ticks_to_wait(name) or council.gold.spendable < price + reserve * (not pays_for_itself):
        return
    spots = field.spots(spell)
    beacons = view.beacons() if spots and not spell.anywhere else []
    spots = [at for at in spots if spell.anywhere or any(it.covers(at) for it in beacons)]
    worths: dict[Point, float] = {
        at: field.worth(spell, at) for at in spots[:: len(spots) // _MOST_SPOTS + 1]
    }
    best = max(worths, key=worths.__getitem__, default=None)
    is_free = council.besiegers or council.onset or council.gold.spendable >= _TO_SPARE
    if best and worths[best] >= price * (_MARGIN_IN_NEED if is_free else _MARGIN):
        yield worths[best] - price, Cast(name, best)
