"""The collectors' orders: a named policy, or its threshold and its caution one by one."""

from functools import partial

from game.rules.kingdom.commands.taxes import SetTaxPolicy
from game.text import _
from game.text.figures import number, tiles
from game.ui.kingdom.details.parts import LINE, section
from game.ui.kingdom.state import UiState
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Text, Widget


def policy_section(ui: UiState) -> Widget | None:
    now, named = ui.view.policy, ui.content.rules.taxes.policies

    def choice(name: str, label: str, threshold: int, caution: float, tip: Tip) -> Widget:
        chosen = (threshold, caution) == (now.threshold, now.caution)
        action = partial(ui.do, SetTaxPolicy(threshold, caution))
        return button(name, label, action, tip=tip, lit=chosen, grow=True, pad=(4, 3))

    def line(label: str, choices: list[Widget]) -> Widget:
        return Row([Frame(Text(label, LINE), width=104), *choices], gap=4)

    trips = Tip(_("Threshold"), _("A collector walks only to a till that holds this much."))
    flight = Tip(
        _("Caution"), _("Collectors, caravans and the crew flee from a monster this near.")
    )
    policies, thresholds, cautions = [], [], []
    for place, it in enumerate(named):
        about, near = Tip(_(it.name), _(it.description)), tiles(it.caution)
        policies.append(choice(f"policy {place}", _(it.name), it.threshold, it.caution, about))
        least = number(it.threshold)
        thresholds.append(choice(f"threshold {least}", least, it.threshold, now.caution, trips))
        cautions.append(choice(f"caution {it.caution:g}", near, now.threshold, it.caution, flight))
    lines = [
        line(_("Policy"), policies),
        line(_("Collect from"), thresholds),
        line(_("Flee at"), cautions),
    ]
    return section(_("Collectors' orders"), lines) if named else None
