"""How a campaign ended, and how well."""

from functools import partial

from game.content.levels.files import built_in_levels, level_name
from game.content.realm.catalogue import PRINCIPALS
from game.rules.realm.entities import Lord
from game.rules.realm.state import Ending, Verdict
from game.storage.progress import Progress, record_key
from game.text import _
from game.text.crash import error_words
from game.text.figures import number
from game.text.realm.names import short_name
from game.text.realm.reports import MOST_MARKS, verdict_words
from game.ui.kit import theme
from game.ui.kit.controls import DIMMED, button, fact, grid, icon
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.honours import honours_table
from game.ui.realm.parts import face
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.session.protocols import RealmScreen
from game.views.window import GameWindow


class RealmEnding(Screen):
    def __init__(self, window: GameWindow, screen: RealmScreen) -> None:
        super().__init__(window)
        assert screen.ui.realm.ending
        self._screen, self._realm, self._note = screen, screen.ui.realm, ""
        self._ending: Ending = screen.ui.realm.ending
        self._won = self._ending.verdict is not Verdict.DEFEAT
        is_built_in = any(it.id == self._realm.level.id for it in built_in_levels())
        self._unlocked = [
            _(level_name(it.path)) for it in built_in_levels() if it.secret and is_built_in
        ]
        if self._won and not self.window.watcher:
            self._remember()

    def build(self) -> Widget:
        window, realm, (title, words) = (
            self.window,
            self._realm,
            verdict_words(self._realm, self._ending),
        )
        style = theme.BANNER if self._won else theme.BANNER.tinted(theme.BAD)
        banner = Row([icon("crown" if self._won else "skull", 44), Text(title, style)], 14)
        principals = [self._principal(realm.roles[it]) for it in PRINCIPALS if it in realm.roles]
        is_a_war = realm.level.tale.war_days
        figures = [
            fact(_("Days"), number(realm.day)),
            fact(_("Lords at your command"), number(len(self._screen.ui.lords))),
        ]
        body = [
            Text(self._note, theme.STRONG.tinted(theme.GOLD), 0.5) if self._note else None,
            Text(f"{words} {_(realm.level.tale.victory_text) * self._won}", theme.STORY, 0.5),
            self._marks() if self._won and not is_a_war else None,
            honours_table(self._screen.ui)
            if is_a_war
            else grid(principals, len(principals), gap=8),
            *(self._watchwords() if self._ending.verdict is Verdict.OVERWHELMING else ()),
            grid(figures, 2, gap=24),
        ]
        rewind = partial(window.navigator.open_realm_rewind, self._screen)
        buttons = [
            wide(
                choice(
                    "leave",
                    _("Main menu"),
                    window.navigator.show_title,
                    "Enter" * self._won,
                    main=self._won,
                )
            ),
            wide(
                choice(
                    "again", _("Play again"), partial(window.navigator.restart, self._screen.game)
                )
            ),
            wide(
                choice("rewind", _("Rewind"), rewind, "Enter" * (not self._won), main=not self._won)
            ),
        ]
        look = button("look", _("See the map"), self._look, key="Esc")
        return dialog(self, Place(banner), body, [wide(Column([look, Row(buttons, gap=8)]))], 720)

    def _look(self) -> None:
        self._screen.ui.enter(None)
        self._screen.ui.on_the_map = True
        self.window.pop()

    def _marks(self) -> Widget:
        earned = len(self._ending.came) + len(self._ending.bearing)
        tints = [
            theme.WHITE if place < earned else (*DIMMED[:3], 50) for place in range(MOST_MARKS)
        ]
        about = Text(
            _("A mark for each who came home, and for each of them with an artefact."),
            theme.ASIDE,
            0.5,
        )
        return Column([Place(Row([icon("crown", 30, it) for it in tints])), about], gap=2)

    def _principal(self, lord: Lord) -> Widget:
        has_come = lord.id in self._ending.came
        fate = _("Home") if has_come else _("Far away") if lord.alive else _("Slain")
        fate = _("Home, with an artefact") if lord.id in self._ending.bearing else fate
        lines = [
            face(self._screen.ui, lord.id, 64),
            Text(short_name(self._realm, lord.id), theme.STRONG, 0.5),
        ]
        lines.append(Text(fate, theme.SMALL if lord.alive else theme.SMALL.tinted(theme.BAD), 0.5))
        return Frame(Column(lines, gap=2), theme.BUTTON_LIT if has_come else theme.RECESS, (6, 8))

    def _watchwords(self) -> list[Widget]:
        words = _("The Watchwords: “{words}”").format(words=_(self._realm.level.tale.watchwords))
        opened = _("They open a new level: {level}.").format(level=", ".join(self._unlocked))
        lines: list[Widget] = [Text(words, theme.Type(18, theme.GOLD, italic=True), 0.5)]
        return lines * bool(self._realm.level.tale.watchwords) + [
            Text(opened, theme.STRONG, 0.5)
        ] * bool(self._unlocked)

    def _remember(self) -> None:
        earned = [*Verdict][1 : [*Verdict].index(self._ending.verdict) + 1]  # and all lesser ones
        earned = earned[-1:] if self._ending.verdict is Verdict.CONQUEST else earned
        level = record_key(self._realm.level.id, self._realm.level.tale.name)
        difficulty = self._realm.difficulty
        complaint = Progress.change(lambda it: it.note_victory(level, difficulty, [*earned]))[1]
        self._note = error_words(complaint) if complaint else ""
