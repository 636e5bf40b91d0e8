"""The end of a tavern's mission: what it has earned, and the way back to the realm."""

from dataclasses import dataclass
from functools import partial

from game.content.catalogue import Content
from game.play.game import Game
from game.play.suspended_realm import realm_game_in
from game.play.tavern_missions import come_back, result_of
from game.rules.realm.castles.dealings import EndMission
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.tavern import TavernMission, tavern_mission
from game.text import _
from game.text.figures import number
from game.text.realm.champions import champion_title
from game.ui.kit import theme
from game.ui.kit.controls import art, coins
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import Question, choice
from game.views.window import GameWindow


@dataclass(frozen=True)
class Spoils:
    result: EndMission
    tavern_mission: TavernMission
    next_day: int
    content: Content

    @classmethod
    def of(cls, game: Game) -> "Spoils":
        assert game.extras.suspended
        realm, result = realm_game_in(game.extras.suspended).realm, result_of(game)
        terms = tavern_mission(realm, realm.strongholds[result.castle])
        next_day = realm.day + realm.content.tavern.days_between_missions
        return cls(result, terms, next_day, game.view.content)

    def card(self) -> Widget:
        if not self.result.won:
            words = _("Nothing is paid. The tavern has another mission on day {day}.")
            return Frame(Text(words.format(day=self.next_day), align=0.5), theme.RECESS, (12, 8))
        pay = Column(
            [Text(_("It pays"), theme.ASIDE), pay_row(self.tavern_mission)], gap=2, grow=True
        )
        champion = self.result.champion
        hero = self._hero(champion) if champion else Text(_("No hero is left to ride out."))
        return Frame(Row([pay, Frame(hero, grow=True)], gap=16), theme.RECESS, (12, 8))

    def _hero(self, champion: Champion) -> Widget:
        words = [
            Text(_("Waits at the tavern, to ride out as a lord"), theme.ASIDE),
            Text(_(champion.name), theme.STRONG),
            Text(champion_title(champion, self.content), theme.SMALL),
        ]
        face = Place(art(self.content.units[champion.kind].art, "icon", 48), down=0)
        return Row([face, Column(words, -1, grow=True)])


def pay_row(terms: TavernMission) -> Widget:
    goods = [
        Row([art("realm_icons", good, 22), Text(number(amount), theme.STRONG, wrap=False)], gap=3)
        for good, amount in terms.pay.items()
        if amount
    ]
    return Wrapped([*goods, coins(terms.pay_gold)], gap=10)


def way_back(window: GameWindow, game: Game) -> Widget:
    go = partial(_return_with_the_result, window, game)
    return choice("return", _("Return to the realm"), go, "Enter", main=True)


def ask_to_give_up(window: GameWindow, game: Game) -> None:
    words = _("The mission will count as lost, and pay nothing.")
    go = partial(_return_with_the_result, window, game)
    window.push(Question(window, _("Give up?"), words, _("Give up"), go))


def _return_with_the_result(window: GameWindow, game: Game) -> None:
    window.navigator.return_to_tavern(come_back(game), result_of(game).castle)
