"""The recap, at victory or defeat."""

from functools import partial

from game.errors import InputError
from game.play.playback import Playback
from game.rules.kingdom.queries.recap import Remembered, marks_earned, remembered_heroes
from game.rules.kingdom.state import Outcome
from game.storage.progress import Progress, record_key
from game.storage.recaps import write_recap
from game.text import _, recap
from game.text.mishap import error_words
from game.ui.kit import theme
from game.ui.kit.controls import art, button, fact, grid, heading, icon
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import Message, choice, dialog, wide
from game.views.kingdom import KingdomView
from game.views.realm.venture_end import Spoils, way_back
from game.views.rewind import RewindView
from game.views.saves import SavesView
from game.views.screen import Screen
from game.views.sharing import share_code
from game.views.story_ending import onward_from


class EndingView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._mission, self._game, kingdom = mission, mission.desk.game, mission.desk.kingdom
        self._won, self._note = kingdom.outcome is Outcome.VICTORY, ""
        self._next, self._ahead = onward_from(kingdom, Progress.read()[0])
        self._spoils = Spoils.of(self._game) if self._game.extras.errand else None
        is_generated = self._game.extras.code or self._game.extras.errand
        if self._won and not (is_generated or self.host.watcher):
            self._remember()

    def build(self) -> Widget:
        kingdom = self._game.kingdom
        style = theme.BANNER if self._won else theme.BANNER.tinted(theme.BAD)
        banner = Row(
            [icon("crown" if self._won else "skull", 44), Text(recap.verdict(kingdom), style)], 14
        )
        marks = [_mark(*each) for each in recap.mark_lines(kingdom)]
        heroes = [self._hero(each) for each in remembered_heroes(kingdom)]
        body = [
            Text(self._note, theme.STRONG.tinted(theme.GOLD), 0.5) if self._note else None,
            Text(recap.explanation(kingdom), theme.STORY, 0.5),
            Column([Text(it, theme.STRONG, 0.5) for it in self._ahead], 2) if self._ahead else None,
            self._spoils.card() if self._spoils else None,
            grid(marks, 3, gap=8) if marks else None,
            grid(heroes, 3, gap=8) if heroes else None,
            share_code(self.host, self._game),
            *map(_section, recap.outcomes(kingdom)),
            grid(list(map(_section, recap.figures(kingdom))), 2, gap=16),
        ]
        rows = [Row(self._lesser_choices(), gap=6), Row(self._choices(), gap=8)]
        return dialog(self, Place(banner), body, [wide(Column(rows))], 800)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if key_name(symbol) == "F9":
            self._mission.quick_load()
            return True
        return super().on_key_press(symbol, modifiers)

    def _choices(self) -> list[Widget]:
        host, rewind = self.host, RewindView(self._mission)
        again = choice("again", _("Play again"), partial(flow.restart, host, self._game))
        if self._spoils:
            retry = choice("rewind", _("Rewind"), partial(host.push, rewind))
            leave = choice("leave", _("Main menu"), partial(flow.title, host))
            others = [leave, again] if self._won else [leave, again, retry]
            return [*others, wide(way_back(host, self._game))]
        onward = choice("rewind", _("Rewind"), partial(host.push, rewind), "Enter", main=True)
        if self._next:
            onward = choice(
                "next", _("Next level"), partial(flow.brief, host, self._next), "Enter", main=True
            )
        last = self._won and not self._next
        choices = [
            choice(
                "leave",
                _("Main menu"),
                partial(flow.title, host),
                "Enter" if last else "",
                main=last,
            ),
            again,
        ]
        return list(map(wide, choices if last else [*choices, onward]))

    def _lesser_choices(self) -> list[Widget]:
        host = self.host
        return [
            button("look", _("See the map"), host.pop, key="Esc", grow=True),
            button("load", _("Load"), lambda: host.push(SavesView(host)), grow=True),
            button("watch", _("Watch the replay"), self._watch, grow=True),
            button("keep recap", _("Save as text"), self._keep, grow=True),
        ]

    def _hero(self, each: Remembered) -> Widget:
        kingdom = self._game.kingdom
        renown, name, rank = recap.hero_lines(kingdom, each)
        words = Column(
            [Text(renown, theme.ASIDE), Text(name, theme.STRONG), Text(rank, theme.SMALL)],
            -1,
            grow=True,
        )
        return Row([Place(art(kingdom.content.units[each.kind].art, "icon", 48), down=0), words])

    def _remember(self) -> None:
        kingdom, (progress, complaint) = self._game.kingdom, Progress.read()
        level = record_key(kingdom.level.id, kingdom.level.mission.name)
        progress.note_victory(level, kingdom.difficulty, [*marks_earned(kingdom)])
        try:
            progress.store()
        except InputError as error:
            complaint = error
        self._note = error_words(complaint) if complaint else ""

    def _keep(self) -> None:
        kingdom = self._game.kingdom
        try:
            path = write_recap(
                _(kingdom.level.mission.name), recap.recap_text(kingdom, self._ahead)
            )
            self.host.push(Message(self.host, _("The recap is saved"), str(path)))
        except InputError as error:
            self.host.push(Message(self.host, _("The recap was not saved"), error_words(error)))

    def _watch(self) -> None:
        try:
            playback = Playback(self._game, self._game.extras.recording.snapshots[0])
            flow.watch(self.host, playback, self.host.stack)
        except (ValueError, IndexError) as error:
            self.host.push(Message(self.host, _("The replay cannot be opened"), str(error)))


def _mark(words: str, earned: bool) -> Widget:
    picture = icon("crown", 26) if earned else icon("cross", 20)
    text = Text(words, theme.Type(13, theme.INK if earned else theme.NOTE), grow=True)
    return Frame(Row([picture, text]), theme.BUTTON_LIT if earned else theme.RECESS, (8, 6))


def _section(section: recap.Section) -> Widget:
    return Column([heading(section.title), *(fact(*row) for row in section.rows)], gap=1)
