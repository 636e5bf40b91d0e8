"""The skirmish screen: a recipe as buttons and as a code, and the map that it makes."""

from dataclasses import replace
from functools import partial
from typing import Any

from arcade import key

from game.content.mods import load_content
from game.errors import InputError
from game.generate.chart import chart
from game.generate.decor import choose_theme
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe, fresh_seed
from game.generate.skirmish import make_skirmish
from game.generate.tables import tables
from game.play.game import Game
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.goals import difficulty_figures, goal_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid, heading, icon
from game.ui.kit.keys import pressed_name
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch
from game.ui.kit.widgets import Picture, Text, Widget
from game.views.menus.dialogs import Message, choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow

_CHART = 340
_LONGEST_CODE = 24


class SkirmishView(Screen):
    """The skirmish set-up. The constructor raises InputError if the mods cannot be used."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._mods = window.mods
        self._content = load_content(self._mods)
        known = window.settings.difficulty in self._content.difficulties
        self._difficulty = window.settings.difficulty if known else "normal"
        self._typed: str | None = None
        """What is in the code's box, while it is being typed."""
        self._note = "", theme.NOTE
        self._make(Recipe.usual())

    @property
    def recipe(self) -> Recipe:
        return self._skirmish.recipe

    def build(self) -> Widget:
        sides = Row([Frame(self._map(), width=_CHART + 6), self._choices()], gap=20)
        typing = self._typed is not None
        buttons = [
            wide(choice("back", _("Back"), self.window.pop, "" if typing else "Esc")),
            wide(choice("begin", _("Begin"), self._begin, "" if typing else "Enter", main=True)),
        ]
        title = _("Skirmish: {name}").format(name=_(self._skirmish.mission.name))
        return dialog(self, title, [sides], buttons, 940)

    def _map(self) -> Widget:
        plot = self._skirmish.plot
        castle = Place(icon("crown", 28), plot.home[0] / plot.size, plot.home[1] / plot.size)
        picture = Pile([Picture("skirmish", self._chart, _CHART, _CHART), castle])
        tip = Tip(_("Your land"), _("The crown marks your castle. The lairs are yours to find."))
        goal = goal_words(self._skirmish.mission.goals[0], self._content)
        return Column(
            [
                Touch(Frame(picture, theme.RECESS, (3, 3)), "chart", tip=tip),
                button("another", _("Another map"), lambda: self._change(seed=fresh_seed())),
                Row([icon("destroy"), Text(goal, theme.STORY, grow=True)], gap=8),
            ],
            gap=8,
        )

    def _choices(self) -> Widget:
        known = tables()
        sizes = {size: (name, f"{size} × {size}") for size, name in known.sizes.items()}
        terrains = {id_: (it.name, _(it.description)) for id_, it in known.terrains.items()}
        enemies = {id_: (it.name, _(it.description)) for id_, it in known.enemies.items()}
        goals = {id_: (it.name, _(it.hint)) for id_, it in known.goals.items()}
        difficulties = [
            button(
                f"difficulty {id_}",
                _(it.name),
                partial(self._choose_difficulty, id_),
                tip=Tip(_(it.name), figures=difficulty_figures(it, self._skirmish.mission)),
                lit=id_ == self._difficulty,
            )
            for id_, it in self._content.difficulties.items()
        ]
        note, colour = self._note
        lines = [
            *self._options(_("Size"), "size", sizes),
            *self._options(_("Terrain"), "terrain", terrains),
            *self._options(_("Enemies"), "enemies", enemies),
            *self._options(_("Goal"), "goal", goals),
            heading(_("Difficulty")),
            grid(difficulties, len(difficulties)),
            heading(_("Code to share"), Text(note, theme.SMALL.tinted(colour)) if note else None),
            self._code_row(),
        ]
        return Column(lines, gap=8, grow=True)

    def _options(self, title: str, field: str, options: dict[Any, tuple[str, str]]) -> list[Widget]:
        buttons = [
            button(
                f"{field} {value}",
                _(name),
                partial(self._change, **{field: value}),
                tip=Tip(_(name), about),
                lit=value == getattr(self.recipe, field),
                pad=(4, 5),
            )
            for value, (name, about) in options.items()
        ]
        return [heading(title), grid(buttons, len(buttons))]

    def _code_row(self) -> Widget:
        typing = self._typed is not None
        shown = f"{self._typed}|" if typing else self.recipe.code
        words = Text(shown, theme.Type(16, bold=True), 0.5, wrap=False)
        box = Frame(words, theme.FOCUSED if typing else theme.RECESS, (8, 4))
        tip = Tip(_("Code to share"), _("It holds the whole level. Click to type another."))
        return Row(
            [
                Touch(box, "code", self._start_typing, tip, grow=True),
                button("copy", _("Copy"), self._copy),
                button("paste", _("Paste"), self._paste),
            ],
            gap=4,
        )

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        name = pressed_name(symbol)
        if self._typed is not None and name == "Enter":
            self._take_code(self._typed)
        elif self._typed is not None and name == "Esc":
            self._stop_typing()
        else:
            return super().on_key_press(symbol, modifiers)
        self.refresh()
        return True

    def on_shortcut(self, key: str) -> None:
        if key in ("C", "V"):
            (self._copy if key == "C" else self._paste)()
            self.refresh()

    def on_text(self, text: str) -> None:
        if self._typed is not None and text.isprintable():
            self._typed = (self._typed + text.upper())[:_LONGEST_CODE]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        if self._typed and motion == key.MOTION_BACKSPACE:
            self._typed = self._typed[:-1]
            self.refresh()

    def _start_typing(self) -> None:
        self._typed = self._typed or ""
        self._say(_("Type a code, then press Enter."))

    def _stop_typing(self) -> None:
        self._typed = None
        self._say("")

    def _say(self, words: str, colour: theme.Colour = theme.NOTE) -> None:
        self._note = words, colour

    def _copy(self) -> None:
        self._stop_typing()
        self.window.set_clipboard_text(self.recipe.code)
        self._say(_("Copied."), theme.GOOD)

    def _paste(self) -> None:
        self._take_code(self.window.get_clipboard_text()[: 4 * _LONGEST_CODE])

    def _take_code(self, code: str) -> bool:
        try:
            recipe = Recipe.from_code(code)
        except InputError:
            self._say(_("That is not a skirmish code."), theme.BAD)
            return False
        return self._turn_to(recipe)

    def _change(self, **parts: Any) -> None:
        self._turn_to(replace(self.recipe, **parts))

    def _turn_to(self, recipe: Recipe) -> bool:
        self._stop_typing()
        try:
            self._make(recipe)
        except InputError as error:
            self._complain(error)
        return self.recipe == recipe

    def _make(self, recipe: Recipe) -> None:
        self._skirmish = make_skirmish(recipe, self._content)
        self._chart = chart(self._skirmish.plot, choose_theme(recipe))

    def _choose_difficulty(self, difficulty: str) -> None:
        self._difficulty = self.window.settings.difficulty = difficulty

    def _begin(self) -> None:
        if self._typed and not self._take_code(self._typed):
            return
        try:
            scenario = scenario_of(self._skirmish, self._content)
            mods = tuple(str(folder.resolve()) for folder in self._mods)
            scenario = replace(scenario, scenery=replace(scenario.scenery, mods=mods))
        except InputError as error:
            self._complain(error)
            return
        game = Game.start(scenario, self.recipe.seed, self._difficulty)
        game.extras.code = self.recipe.code
        self.window.navigator.play_kingdom(game).ui.keep_settings()

    def _complain(self, error: InputError) -> None:
        self.window.push(Message(self.window, _("This level cannot be made"), error_words(error)))
