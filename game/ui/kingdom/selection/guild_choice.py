"""The row of buttons that says which guilds a bounty is offered to."""

from functools import partial

from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.bounties import OfferBountyTo
from game.rules.kingdom.queries.survey import Flag
from game.text import _
from game.text.figures import title
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import DIMMED, art, button, grid, icon
from game.ui.kit.layout import Column, Pile, Place
from game.ui.kit.widgets import Text, Widget

_COLUMNS = 8


def guild_choice(ui: UiState, flag: Flag | None = None) -> Widget | None:
    """For a posted bounty or, without one, for the draft. With one class there is no choice."""
    chosen = flag.classes if flag else ui.bounty_classes
    present = ui.recall(_classes_present, ui)
    classes = [it for it in ui.content.units if it in present or it in chosen]
    if len(classes) < 2:
        return None
    cells = [_toggle(ui, flag, kind, classes, chosen or tuple(classes)) for kind in classes]
    words = _("Offered to some guilds only") if chosen else _("Offered to every guild")
    return Column([Text(words, theme.SMALL), grid(cells, _COLUMNS, gap=2)], gap=1)


def _classes_present(ui: UiState) -> set[str]:
    """The classes of the crown's heroes and of its guilds."""
    own = (it for it in ui.survey.buildings.values() if it.owner == ui.view.owner)
    heroes = (report.seen for report in ui.heroes.values())
    return {it.type.guild.hero for it in own if it.type.guild} | {
        it.type.variant_of or it.kind for it in heroes
    }


def _toggle(
    ui: UiState, flag: Flag | None, kind: str, classes: list[str], chosen: tuple[str, ...]
) -> Widget:
    is_on = kind in chosen
    wanted = tuple(it for it in classes if (it in chosen) != (it == kind))
    warning = "" if wanted else _("It must be offered to someone.")
    wanted = () if len(wanted) == len(classes) else wanted
    action: Action = partial(setattr, ui, "bounty_classes", wanted)
    if flag:
        verdict = ui.view.check(command := OfferBountyTo(flag.id, wanted))
        warning = refusal_words(verdict) if isinstance(verdict, Refusal) else warning
        action = partial(ui.do, command)
    words = (
        _("Click to leave this guild out.") if is_on else _("Click to offer it to this guild too.")
    )
    tip = Tip(title(ui.content, kind), "" if warning else words, warning=warning)
    picture = art(
        ui.content.units[kind].art, "icon", 28, theme.WHITE if is_on else (*DIMMED[:3], 90)
    )
    face = Pile([picture, Place(icon("tick" if is_on else "cross", 11), 1, 1)])
    return button(f"guild {kind}", face, None if warning else action, tip=tip, pad=(1, 1))
