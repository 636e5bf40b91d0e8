"""Whether what raised an alarm is still going on."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.survey import Survey
from game.rules.kingdom.view import CrownView

_LULL_TICKS = 3 * TICKS_PER_SECOND  # without a blow, after which an attack is over
_STALE_PERCENT = 20


def still_holds(event: Event, view: CrownView, survey: Survey) -> bool:
    """News of what is over and done, such as a loss, always holds."""
    entity = event.entity
    match event.kind:
        case (
            EventKind.BUILDING_ATTACKED | EventKind.CARAVAN_ATTACKED | EventKind.TRAVELLER_ATTACKED
        ):
            return _is_under_attack(survey, entity)
        case EventKind.BUILDING_FAILING:
            return _is_under_attack(survey, entity) and _is_near_the_truth(event, survey)
        case EventKind.WAVE_COMING:
            return any(it.at == event.at and not it.is_in_sight for it in view.report_threats())
        case EventKind.RAID_MUSTERING if entity:
            return entity in survey.buildings and survey.buildings[entity].mustering
        case EventKind.INSTALMENT_SHORT:
            due = [it.instalment.gold for it in view.report_goals() if it.instalment]
            return event.amount in due and view.report_gold().spendable < event.amount
        case EventKind.HERO_RESTLESS:
            return bool((report := view.report_unit(entity)) and report.restless)
        case EventKind.TACTICS_CHANGED:
            return entity in survey.units
        case EventKind.BOUNTY_UNWANTED:
            return entity in survey.flags and not survey.flags[entity].takers
    return True


def _is_under_attack(survey: Survey, entity: int) -> bool:
    victim = survey.buildings.get(entity) or survey.units.get(entity)
    return bool(victim and survey.tick - victim.hurt_at <= _LULL_TICKS)


def _is_near_the_truth(event: Event, survey: Survey) -> bool:
    """Whether a building still has about the share of its health that the alarm names."""
    building = survey.buildings[event.entity]
    return event.amount - 100 * building.hp / building.max_hp < _STALE_PERCENT
