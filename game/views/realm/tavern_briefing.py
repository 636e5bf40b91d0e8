"""The briefing of a tavern's mission: its goal, what the castle gives, and what a win pays."""

from collections.abc import Callable
from functools import partial

from game.modding.shelf import mods_folder
from game.play.game import Game
from game.play.tavern_missions import STEWARDS_MINUTES, Commission
from game.storage.playthroughs import Slot
from game.text import _
from game.text.figures import listed, number
from game.text.realm.names import capital, place_name
from game.ui.kingdom.mission_terms import conditions, portrait, term
from game.ui.kit import theme
from game.ui.kit.controls import heading
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.pictures.banner import Banner
from game.views.realm.tavern_ending import pay_row
from game.views.screen import Screen
from game.views.session.protocols import RealmScreen
from game.views.window import GameWindow

_WIDTH = 880


class TavernBriefing(Screen):
    def __init__(self, window: GameWindow, screen: RealmScreen, commission: Commission) -> None:
        super().__init__(window)
        self._screen, self._commission = screen, commission
        self.window.use_mods(commission.scenario.scenery.mods, commission.scenario.content)
        self._banner = Banner(commission.scenario)

    def build(self) -> Widget:
        realm = self._commission.realm_game.realm
        story = _(
            "Monsters have come down on {place}, and its people ask for a ruler."
            " No time passes in the realm while you see to them."
        ).format(place=place_name(realm, realm.strongholds[self._commission.stronghold].at))
        columns = [
            Column(it, gap=6, grow=True) for it in (self._task(), self._means(), self._pay())
        ]
        about_the_steward = _(
            "He plays it through by the same rules, quickly. If he has not won after"
            " {minutes} minutes of the kingdom’s time, it is lost."
        ).format(minutes=STEWARDS_MINUTES)
        buttons = [
            choice("back", _("Back"), self.window.pop, "Esc"),
            choice("steward", _("Leave it to the steward"), self._leave, about=about_the_steward),
            choice("begin", _("Play it"), self._play, "Enter", main=True),
        ]
        body = [Text(capital(story), theme.STORY, 0.5), self._lost_mods(), Row(columns, gap=24)]
        banner = self._banner.widget(self.window, _WIDTH)
        return dialog(self, banner, body, [*map(wide, buttons)], _WIDTH)

    def _lost_mods(self) -> Widget | None:
        if not (lost := self._commission.lost_mods):
            return None
        words = _("It is played without {mods}. To use that again, put it in {folder}.")
        told = words.format(mods=listed([*lost]), folder=mods_folder())
        return Text(told, theme.SMALL.tinted(theme.BAD), 0.5)

    def _task(self) -> list[Widget]:
        scenario = self._commission.scenario
        return conditions(scenario.level.mission, scenario.content)

    def _means(self) -> list[Widget]:
        commission = self._commission
        content, terms = commission.scenario.content, commission.tavern_mission
        percent = content.difficulties[commission.difficulty].gold_percent
        gold = _("{gold} gold, of which {extra} for the castle’s level").format(
            gold=number(commission.scenario.level.mission.gold * percent // 100),
            extra=number(terms.gold * percent // 100),
        )
        town = [
            Row([portrait(it), Text(_(it.name), grow=True)])
            for it in (content.buildings[kind] for kind in terms.town)
        ]
        return [heading(_("The castle gives")), term("coin", gold), *town, *self._still_to_give()]

    def _still_to_give(self) -> list[Widget]:
        realm = self._commission.realm_game.realm
        levels = realm.strongholds[self._commission.stronghold].castle.levels
        needed = realm.content.tavern.town_from
        lacking = [
            _(it.name)
            for building, it in realm.content.buildings.items()
            if it.in_missions and levels[building] < needed
        ]
        words = _("Its {buildings} would add to the town from level {level}.")
        told = words.format(level=needed, buildings=listed(lacking))
        return [Text(told, theme.SMALL)] if lacking else []

    def _pay(self) -> list[Widget]:
        realm_game = self._commission.realm_game
        wait = _("Won or lost, the next mission here comes on day {day}.").format(
            day=realm_game.realm.day + realm_game.realm.content.tavern.days_between_missions
        )
        lines = [
            heading(_("A win pays")),
            pay_row(self._commission.tavern_mission),
            term("recruit", _("Its best hero, who can ride out as a lord")),
        ]
        if waiting := realm_game.realm.strongholds[self._commission.stronghold].castle.champion:
            words = _("That hero replaces {name}, who has not yet ridden out.")
            lines.append(Text(words.format(name=_(waiting.name)), theme.SMALL.tinted(theme.BAD)))
        return [*lines, Text(wait, theme.SMALL)]

    def _play(self) -> None:
        self._set_out(self.window.navigator.play_kingdom)

    def _leave(self) -> None:
        self._set_out(partial(self.window.navigator.leave_to_steward, may_be_dropped=True))

    def _set_out(self, show: Callable[[Game], object]) -> None:
        unsaved = self._screen.keep(Slot.BEFORE_MISSION)
        self.window.navigator.confirm_if_unsaved(unsaved, lambda: show(self._commission.begin()))
