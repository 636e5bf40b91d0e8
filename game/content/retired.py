"""Keys that a mod may still give, though the rule that they tuned is gone."""

from collections.abc import Mapping
from typing import Any

RETIRED: dict[str, Any] = {
    "rules": {
        "attention": dict.fromkeys(("crowd", "most_slack", "listeners")),
        "walking": dict.fromkeys(("routes_per_tick",)),
    }
}


def without(data: Any, keys: Mapping[str, Any]) -> Any:
    """A copy of some YAML data without the keys at the leaves of `keys`."""
    if not isinstance(data, dict):
        return data
    kept = {key: it for key, it in data.items() if keys.get(key, {}) is not None}
    return {key: without(it, keys[key]) if key in keys else it for key, it in kept.items()}
