"""Errors, in the player's words."""

from game.errors import InputError
from game.origins import by_origin
from game.play.rescue import Rescued
from game.text import _, mark

_SYSTEM_CAUSES = {
    mark("No such file or directory"),
    mark("No space left on device"),
    mark("Permission denied"),
    mark("Read-only file system"),
}


def error_words(error: InputError) -> str:
    """Reports on maps and mods stay in English, as do the particulars of a file's damage."""
    if not error.template:
        return str(error)
    values = {key: _(str(it)) if it in _SYSTEM_CAUSES else it for key, it in error.values.items()}
    return by_origin(f"{error.source}: {_(error.template).format(**values)}")


def crash_words(rescued: Rescued) -> str:
    lines = [_("Goldmarch has met an error of its own: {cause}").format(cause=rescued.cause[:300])]
    if rescued.save:
        lines.append(_("Your game is saved as {file}").format(file=rescued.save))
    if rescued.report:
        lines.append(
            _("A report for the developers is in {folder}").format(folder=rescued.report.parent)
        )
    else:
        lines.append(_("No report could be written."))
    return "\n".join(lines)
