"""The choice of the veterans who come along to a mission."""

from functools import partial

from game.play.campaign_missions import Candidate, Departure
from game.text import _
from game.text.figures import number
from game.ui.campaign.veterans import veteran_card
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.controls import coins, grid
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.menus.difficulty import chosen_difficulty
from game.views.screen import Screen
from game.views.window import GameWindow

_COLUMNS = 3
_STEPS = {"Left": -1, "Right": 1, "Tab": 1, "Up": -_COLUMNS, "Down": _COLUMNS}


class PartyView(Screen):
    def __init__(self, window: GameWindow, departure: Departure) -> None:
        super().__init__(window)
        self._departure, self._focus = departure, -1
        self._party: list[Candidate] = []

    @property
    def _gold(self) -> int:
        """The mission's starting gold, before the veterans."""
        scenario = self._departure.scenario
        difficulty = chosen_difficulty(self.window, scenario.content)
        return scenario.level.mission.gold_on(scenario.content.difficulties[difficulty])

    @property
    def _fees(self) -> int:
        return sum(it.veteran.price for it in self._party)

    def build(self) -> Widget:
        departure = self._departure
        about = _(
            "Each is paid from the starting gold. Those who stay behind wait for a later mission, "
            "and those who die are gone."
        )
        cards = [self._card(*it) for it in enumerate(departure.candidates)]
        count = f"{len(self._party)} / {departure.room}"
        sums = [
            _sum(_("Coming along"), Text(count, theme.STRONG, wrap=False)),
            _sum(_("Starting gold"), coins(self._gold)),
            _sum(_("Their pay"), coins(self._fees)),
            _sum(
                _("You start with"),
                coins(self._gold - self._fees, theme.Type(19, theme.GOLD, True)),
            ),
        ]
        onward = _("To the briefing") if self._party else _("Go without veterans")
        buttons = [
            wide(choice("back", _("Back"), self.window.pop, "Esc")),
            wide(choice("onward", onward, self._brief, "Enter", main=True)),
        ]
        ledger = Frame(Place(Row(sums, gap=28)), theme.RECESS, (10, 5))
        footing = Column([ledger, Row(buttons, gap=8)], gap=8, grow=True)
        title = _("{mission}: who comes along?").format(
            mission=_(departure.scenario.level.mission.name)
        )
        keys = _("Click a hero, or use the arrows and {key}.").format(key=label_of("Space"))
        body = [Text(f"{about}\n{keys}", theme.SMALL, 0.5), grid(cards, _COLUMNS, gap=6)]
        return dialog(self, title, body, [footing], 960)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if step := _STEPS.get(key_name(symbol)):
            count = len(self._departure.candidates)
            self._focus = 0 if self._focus < 0 else (self._focus + step) % count
            self.refresh()
            return True
        return super().on_key_press(symbol, modifiers)

    def _card(self, place: int, candidate: Candidate) -> Widget:
        is_chosen = candidate in self._party
        refusal = "" if is_chosen else self._refusal(candidate)
        return veteran_card(
            candidate,
            self._departure.scenario.content,
            None if refusal or candidate.hindrance else partial(self._toggle, candidate),
            key="Space" * (place == max(self._focus, 0)),
            is_chosen=is_chosen,
            has_focus=place == self._focus,
            refusal=refusal,
        )

    def _refusal(self, candidate: Candidate) -> str:
        if len(self._party) >= self._departure.room:
            return _("No more can come to this mission.")
        lack = self._fees + candidate.veteran.price - self._gold
        return _("The starting gold is {gold} short.").format(gold=number(lack)) * (lack > 0)

    def _toggle(self, candidate: Candidate) -> None:
        if candidate in self._party:
            self._party.remove(candidate)
        else:
            self._party.append(candidate)

    def _brief(self) -> None:
        leg = self._departure.leg(it.veteran for it in self._party)
        self.window.navigator.open_campaign_briefing(self._departure.scenario, leg)


def _sum(label: str, figure: Widget) -> Widget:
    return Row([Text(label, theme.BODY.tinted(theme.NOTE), wrap=False), figure], gap=8)
