"""The player's mods: what each holds, its switch, and why one cannot be used."""

import os
from functools import partial

from game.content.installed import Installed, installed_mods, mods_folder
from game.content.mods import Manifest
from game.errors import InputError
from game.modding.overview import Overview, overview_of
from game.modding.shelf import manifest_or_name
from game.text import _, mod_text
from game.text.crash import error_words
from game.ui.kit import theme
from game.ui.kit.controls import switch
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, keep_settings, wide
from game.views.screen import Screen
from game.views.window import GameWindow

_LONGEST_NAME, _LONGEST_TEXT = 80, 600


class ModsView(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._given = [Installed(it, it) for it in window.given_mods]
        self._mods = {
            it: manifest_or_name(it.folder) if it.folder else Manifest(name=it.path.name)
            for it in (*self._given, *installed_mods())
        }
        self._overviews: dict[Installed, Overview] = {}
        for mod in self._mods:
            window.background.run(partial(overview_of, mod), partial(self._show, mod))

    def _show(self, mod: Installed, overview: Overview) -> None:
        self._overviews[mod] = overview
        self.refresh()

    def build(self) -> Widget:
        how = _(
            "A mod’s own levels are under New game, and are always played with it. "
            "Switch a mod on to use it in every other game too."
        )
        where = _("To add a mod, put its zip or its folder in {folder}.")
        body = [
            Text(how if self._mods else _("You have no mods yet."), theme.BODY),
            *map(self._card, self._mods),
            Text(where.format(folder=mods_folder()), theme.SMALL),
        ]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(self, _("Mods"), body, [back], 680)

    def _card(self, mod: Installed) -> Widget:
        manifest, overview = self._mods[mod], self._overviews.get(mod, Overview())
        name, about = (mod_text(mod.folder, it) for it in (manifest.name, manifest.description))
        credit = " · ".join(_cut(it) for it in (manifest.version, manifest.author) if it)
        needs = _("Needs: {mods}").format(mods=", ".join(manifest.needs)) * bool(manifest.needs)
        notes = about, credit, overview.contents(), needs
        title = Text(_cut(name), theme.Type(17, bold=True), grow=True)
        lines = [
            Row([title, self._switch(mod, overview)], gap=12),
            *(
                Text(_cut(it, _LONGEST_TEXT), theme.BODY if it is about else theme.SMALL)
                for it in notes
                if it
            ),
            *_complaint(_("It cannot be used."), overview.fault, theme.BAD),
            *_complaint(_("It can be used, but has a mistake."), overview.flaw, theme.GOLD),
        ]
        return Frame(Column(lines, gap=2), theme.SLIP, (12, 8))

    def _switch(self, mod: Installed, overview: Overview) -> Widget | None:
        def toggle() -> None:
            settings.mods = sorted({*settings.mods} ^ {mod.id})
            keep_settings(self.window)

        settings = self.window.settings
        is_on = mod.id in settings.mods
        if any(it is mod for it in self._given):
            return Text(_("On for this run"), theme.SMALL, wrap=False)
        if not mod.folder or (overview.fault and not is_on):
            return None
        return Frame(switch(f"mod {mod.id}", _("In every game"), toggle, on=is_on), width=140)


def _complaint(verdict: str, error: InputError | None, colour: theme.Colour) -> list[Widget]:
    """The first problem, with its file named from within the player's mods."""
    if not error:
        return []
    first, *rest = error_words(error).splitlines()
    words = _cut(first.removeprefix(f"{mods_folder()}{os.sep}"), _LONGEST_TEXT)
    more = _("And {count} more.").format(count=len(error.problems) - 1)
    lines = [Text(verdict, theme.STRONG.tinted(colour)), Text(words, theme.SMALL.tinted(colour))]
    return [*lines, *[Text(more, theme.SMALL)] * bool(rest)]


def _cut(words: str, most: int = _LONGEST_NAME) -> str:
    return words[:most] + "…" * (len(words) > most)
