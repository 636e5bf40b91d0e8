"""`goldmarch levels`."""

import json

from game.cli.options import AsJson, Language, speak
from game.content.levels.files import built_in_levels, level_name
from game.text import _


def levels(language: Language = None, as_json: AsJson = False) -> None:
    """List the built-in levels, in order."""
    speak(language)
    rows = [
        {"id": it.id, "kind": it.kind, "name": _(level_name(it.path)), "path": str(it.path)}
        for it in built_in_levels()
    ]
    if as_json:
        print(json.dumps(rows))
    else:
        print("\n".join("{id:20}{kind:12}{name}".format(**row) for row in rows))
