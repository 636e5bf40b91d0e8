"""The recap, at victory or defeat."""

from functools import partial

from game.errors import InputError
from game.play.playback import Playback
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.queries.recap import Remembered
from game.storage.progress import Progress
from game.storage.recaps import write_recap
from game.text import _
from game.text.crash import error_words
from game.text.kingdom import recap
from game.ui.kit import theme
from game.ui.kit.controls import art, button, fact, grid, heading, icon
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.campaign.ending import Homecoming
from game.views.kingdom.story_ending import Onward, onward_from
from game.views.kingdom.victories import remember_victory
from game.views.menus.dialogs import Message, choice, dialog, wide
from game.views.menus.sharing import share_code
from game.views.realm.tavern_ending import Spoils, way_back
from game.views.screen import Screen
from game.views.session.protocols import KingdomScreen
from game.views.window import GameWindow


class EndingView(Screen):
    def __init__(self, window: GameWindow, mission: KingdomScreen) -> None:
        super().__init__(window)
        self._mission, self._game, view = mission, mission.game, mission.ui.view
        self._won, self._home = view.outcome is Outcome.VICTORY, Homecoming.of(window, self._game)
        is_apart = window.watcher or (self._home and self._home.is_of_a_mod)
        self._next, self._ahead = Onward() if is_apart else onward_from(view, Progress.read()[0])
        self._spoils = Spoils.of(self._game) if self._game.extras.suspended else None
        complaint = remember_victory(window, self._game, self._home)
        self._note = error_words(complaint) if complaint else ""

    def build(self) -> Widget:
        view = self._game.view
        style = theme.BANNER if self._won else theme.BANNER.tinted(theme.BAD)
        banner = Row(
            [icon("crown" if self._won else "skull", 44), Text(recap.verdict(view), style)], 14
        )
        marks = [_mark(*each) for each in recap.mark_lines(view)]
        heroes = [self._hero(each) for each in view.remembered_heroes()]
        body = [
            Text(self._note, theme.STRONG.tinted(theme.GOLD), 0.5) if self._note else None,
            Text(recap.explanation(view), theme.STORY, 0.5),
            Column([Text(it, theme.STRONG, 0.5) for it in self._ahead], 2) if self._ahead else None,
            self._home.card() if self._home else None,
            self._spoils.card() if self._spoils else None,
            grid(marks, 3, gap=8) if marks else None,
            grid(heroes, 3, gap=8) if heroes else None,
            share_code(self.window, self._game),
            *map(_section, recap.outcomes(view)),
            grid(list(map(_section, recap.figures(view))), 2, gap=16),
        ]
        rows = [Row(self._lesser_choices(), gap=6), Row(self._choices(), gap=8)]
        return dialog(self, Place(banner), body, [wide(Column(rows))], 800)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if key_name(symbol) == "F9":
            self._mission.quick_load()
            return True
        return super().on_key_press(symbol, modifiers)

    def _choices(self) -> list[Widget]:
        window = self.window
        rewind = partial(window.navigator.open_kingdom_rewind, self._mission)
        again = choice("again", _("Play again"), partial(window.navigator.restart, self._game))
        if self._spoils:
            retry = choice("rewind", _("Rewind"), rewind)
            leave = choice("leave", _("Main menu"), window.navigator.show_title)
            others = [leave, again] if self._won else [leave, again, retry]
            return [*others, wide(way_back(window, self._game))]
        onward = choice("rewind", _("Rewind"), rewind, "Enter", main=True)
        if self._home:
            leave = choice("leave", _("Main menu"), window.navigator.show_title)
            ways = leave, again, self._home.way_back(is_main=self._won)
            return [*map(wide, ways if self._won else (*ways, onward))]
        if self._next:
            onward = choice(
                "next",
                _("Next level"),
                partial(window.navigator.open_briefing, self._next),
                "Enter",
                main=True,
            )
        last = self._won and not self._next
        choices = [
            choice(
                "leave",
                _("Main menu"),
                window.navigator.show_title,
                "Enter" if last else "",
                main=last,
            ),
            again,
        ]
        return list(map(wide, choices if last else [*choices, onward]))

    def _lesser_choices(self) -> list[Widget]:
        window = self.window
        return [
            button("look", _("See the map"), window.pop, key="Esc", grow=True),
            button("load", _("Load"), window.navigator.open_saves, grow=True),
            button("watch", _("Watch the replay"), self._watch, grow=True),
            button("keep recap", _("Save as text"), self._keep, grow=True),
        ]

    def _hero(self, each: Remembered) -> Widget:
        view = self._game.view
        renown, name, rank = recap.hero_lines(view, each)
        words = Column(
            [Text(renown, theme.ASIDE), Text(name, theme.STRONG), Text(rank, theme.SMALL)],
            -1,
            grow=True,
        )
        return Row([Place(art(view.content.units[each.kind].art, "icon", 48), down=0), words])

    def _keep(self) -> None:
        view = self._game.view
        try:
            path = write_recap(_(view.level.mission.name), recap.recap_text(view, self._ahead))
            self.window.push(Message(self.window, _("The recap is saved"), str(path)))
        except InputError as error:
            self.window.push(Message(self.window, _("The recap was not saved"), error_words(error)))

    def _watch(self) -> None:
        try:
            playback = Playback(self._game, self._game.extras.recording.snapshots[0])
            self.window.navigator.watch_replay(playback, self.window.stack)
        except (ValueError, IndexError) as error:
            self.window.push(Message(self.window, _("The replay cannot be opened"), str(error)))


def _mark(words: str, earned: bool) -> Widget:
    picture = icon("crown", 26) if earned else icon("cross", 20)
    text = Text(words, theme.Type(13, theme.INK if earned else theme.NOTE), grow=True)
    return Frame(Row([picture, text]), theme.BUTTON_LIT if earned else theme.RECESS, (8, 6))


def _section(section: recap.Section) -> Widget:
    return Column([heading(section.title), *(fact(*row) for row in section.rows)], gap=1)
