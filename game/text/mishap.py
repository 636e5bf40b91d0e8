"""An unexpected error, in words."""

from game.play.rescue import Rescued
from game.text import _


def mishap_words(rescued: Rescued) -> str:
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
