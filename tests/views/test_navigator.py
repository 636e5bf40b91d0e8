"""Screens reach each other only through the navigator."""

import importlib
import pkgutil


def test_no_screen_imports_another_except_as_its_base_or_a_generic_dialog(display):
    import game.views
    from game.views.base_screen import BaseScreen

    generic = {"BaseScreen", "Screen", "PlayScreen", "Message", "Question", "TypingView"}
    exempt = {"game.views.screen_navigator", "game.views.desktop.macos"}
    names = {it.name for it in pkgutil.walk_packages(game.views.__path__, "game.views.")}
    for name in sorted(names - exempt):
        values = vars(importlib.import_module(name)).values()
        screens = {it for it in values if isinstance(it, type) and issubclass(it, BaseScreen)}
        own = {it for it in screens if it.__module__ == name}
        bases = {base for it in own for base in it.__bases__}
        assert {it.__name__ for it in screens - own - bases} <= generic, name
