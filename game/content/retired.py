"""Keys of the rules that a mod may still give, though they have moved or are gone."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.content.definitions.effects import HASTE, SLOWNESS

_PACES = {"haste": HASTE, "slow": SLOWNESS}
_RETIRED: dict[str, Any] = {
    "rules": {
        "attention": dict.fromkeys(("crowd", "most_slack", "listeners")),
        "walking": dict.fromkeys(("routes_per_tick", *_PACES)),
    }
}


def modernised(data: dict[str, Any]) -> dict[str, Any]:
    """A copy of merged YAML data in which `walking.haste` and `slow` set their statuses' speeds."""
    rules, statuses = data.get("rules"), data.get("statuses")
    walking = rules.get("walking") if isinstance(rules, dict) else None
    for key, name in _PACES.items() if isinstance(walking, dict) else ():
        pace = walking.get(key) if walking else None
        if pace is not None and isinstance(statuses, dict) and isinstance(statuses.get(name), dict):
            statuses = statuses | {name: _at_pace(statuses[name], pace)}
    result: dict[str, Any] = _without(data | {"statuses": statuses}, _RETIRED)
    return result


def _at_pace(status: dict[str, Any], pace: object) -> dict[str, Any]:
    """A copy of a status that multiplies speed by `pace`, and keeps its other modifiers."""
    listed = status.get("modifiers", [])
    if not isinstance(listed, list):
        return status
    others = [it for it in listed if not (isinstance(it, dict) and it.get("figure") == "speed")]
    percent = pace  # what is no number is left for the modifier's type to refuse
    if isinstance(pace, int | float | str) and not isinstance(pace, bool):
        with suppress(ValueError, OverflowError):
            percent = float(pace) * 100
    speed = [] if percent == 100 else [{"figure": "speed", "percent": percent}]
    return status | {"modifiers": speed + others}


def _without(data: Any, keys: Mapping[str, Any]) -> Any:
    """A copy of some YAML data without the keys at the leaves of `keys`."""
    if not isinstance(data, dict):
        return data
    kept = {key: it for key, it in data.items() if keys.get(key, {}) is not None}
    return {key: _without(it, keys[key]) if key in keys else it for key, it in kept.items()}
