"""The keep-away flag that is in hand or selected, and the heroes' answers to it."""

from game.content.geometry import centre_of, tile_of
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RaiseKeepAway
from game.rules.kingdom.queries.keep_away import FlagQuote
from game.ui.kingdom.bounty_draft import QUOTE_SECONDS
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import WarningOff


def flag_in_hand(ui: UiState) -> PlantKeepAway:
    rules = ui.content.rules.keep_away
    gold = max(rules.usual + ui.extra_gold, rules.least)
    return PlantKeepAway(gold, centre_of(tile_of(ui.pointed_spot)))


def flag_quote_in_view(ui: UiState) -> FlagQuote | None:
    """It is slow, so a running game refreshes it seldom."""
    offer: PlantKeepAway | RaiseKeepAway = RaiseKeepAway(ui.selected, 0)
    if isinstance(ui.tool, WarningOff):
        offer = flag_in_hand(ui)
        if ui.view.objection(offer):
            return None
    elif ui.tool or ui.selected not in ui.survey.keep_aways:
        return None
    flags = list(ui.survey.keep_aways.values())
    state = offer, list(ui.heroes), flags, ui.pace.paused and ui.looks
    return ui.steady("flag quote", state, QUOTE_SECONDS, lambda: ui.view.quote_keep_away(offer))
