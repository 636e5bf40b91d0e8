"""Keys of the rules that a mod may still give, though they have moved or are gone."""

from collections.abc import Mapping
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
            percent = pace * 100 if isinstance(pace, int | float) else pace
            faster = {"modifiers": [{"figure": "speed", "percent": percent}]}
            statuses = statuses | {name: statuses[name] | faster}
    result: dict[str, Any] = _without(data | {"statuses": statuses}, _RETIRED)
    return result


def _without(data: Any, keys: Mapping[str, Any]) -> Any:
    """A copy of some YAML data without the keys at the leaves of `keys`."""
    if not isinstance(data, dict):
        return data
    kept = {key: it for key, it in data.items() if keys.get(key, {}) is not None}
    return {key: _without(it, keys[key]) if key in keys else it for key, it in kept.items()}
