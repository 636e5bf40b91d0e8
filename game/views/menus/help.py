"""The game on one page: how gold goes round, and the controls."""

from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.controls import art, grid, heading
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget
from game.views.menus.control_row import RIGHT_CLICK, WHEEL, control_row
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen

_LOOP = (
    ("recruit", mark("Hire"), mark("Build a guild and hire heroes. They take no orders.")),
    ("slay", mark("Tempt"), mark("Put a bounty on a monster, a lair or the dark.")),
    ("shop", mark("Sell"), mark("Heroes spend it in your shops. Your share waits in the till.")),
    ("sack", mark("Collect"), mark("A collector carries it home, if he gets past the wolves.")),
)
_CONTROLS = (
    (RIGHT_CLICK, mark("Post or raise a bounty")),
    ("B Z X", mark("Choose a bounty's price first")),
    ("V N", mark("Keep-away flag; rally flag")),
    ("W A S D", mark("Move the map, or drag it")),
    (WHEEL, mark("Zoom")),
    ("Space", mark("Pause; orders still work")),
    ("+ −", mark("Faster and slower")),
    ("1–8 Q R", mark("Build; next page; lay a road")),
    ("T Y I O P 0", mark("Spells (row 2: Shift); the book")),
    ("H U G", mark("Hire; upgrade; pay for a guard")),
    ("Tab F", mark("Next hero; follow")),
    ("C E", mark("To the castle; to the alarm")),
    ("M", mark("Map layers")),
    ("K L J", mark("Accounts; registers; chronicle")),
    ("Esc", mark("Close; menu")),
    ("F5 F9", mark("Quick save; quick load")),
)


class HelpView(Screen):
    def build(self) -> Widget:
        body = [
            grid([_step(*step) for step in _LOOP], columns=4, gap=14),
            heading(_("Controls")),
            grid([control_row(*each) for each in _CONTROLS], columns=2),
        ]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(self, _("How to play"), body, [back], 720)


def _step(picture: str, name: str, words: str) -> Widget:
    title = Text(_(name), theme.TITLE, 0.5)
    return Column([art("icons", picture, 56), title, Text(_(words), theme.BODY, 0.5)], gap=3)
