"""The selected lord's items, with buttons to use them and give them away."""

from functools import partial

from game.rules.realm.commands import Give, Use
from game.rules.realm.entities import Item, Lord
from game.text import _
from game.text.kingdom.news import News
from game.text.realm import names
from game.ui.kit import theme
from game.ui.kit.controls import button, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.parts import emblem, key_cap, lord_button
from game.ui.realm.state import RealmUiState

_LAST_KEY = 9


def carried(ui: RealmUiState, first_key: int = _LAST_KEY + 1) -> list[Widget]:
    borne = enumerate(ui.realm.borne_by(ui.lord), first_key)
    rows = [_row(ui, item, str(key) * (key <= _LAST_KEY)) for key, item in borne]
    return [heading(_("Carried")), *rows] if rows else []


def _row(ui: RealmUiState, item: Item, key: str) -> Widget:
    realm, lord = ui.realm, ui.lord
    picture = realm.content.artefacts[item.artefact].art if item.artefact else "sword"
    fellows = [it for it in ui.lords if it.at == lord.at and it is not lord]
    buttons = [_use(ui, item, picture, key)]
    if ui.asking == ("give", item.id):
        buttons += [_give(ui, item, other) for other in fellows]
    elif fellows and not ui.realm_game.check(Give(lord.id, item.id, fellows[0].id)):
        buttons.append(button(f"give {item.id}", _("Give…"), partial(_ask, ui, "give", item)))
    words = [
        Text(names.item_name(realm, item.id), theme.STRONG),
        Text(names.item_about(realm, item.id), theme.SMALL),
        Wrapped(buttons, gap=4),
    ]
    return Row([key_cap(key), Place(emblem(picture, 36), down=0), Column(words, 2, grow=True)], 10)


def _use(ui: RealmUiState, item: Item, picture: str, key: str) -> Widget:
    """An item's Use button. It asks for confirmation, since a power works only once."""
    name, use = f"use {item.id}", Use(ui.lord.id, item.id)
    if ui.realm_game.check(use):
        return lord_button(ui, name, picture, _("Spent") if item.used else _("Use"), use)
    if ui.asking == ("use", item.id):
        words = _("Spend its power for good")
        return lord_button(ui, f"{name} now", picture, words, use, key=key, main=True)
    return button(name, _("Use…"), partial(_ask, ui, "use", item), key=key)


def _give(ui: RealmUiState, item: Item, other: Lord) -> Widget:
    def give() -> None:
        if ui.do(Give(ui.lord.id, item.id, other.id)):
            words = _("{lord} now carries {item}.").format(
                lord=names.lord_name(ui.realm, other.id),
                item=names.item_noun(ui.realm, item.id),
            )
            ui.notices.post(News(words, "tick"))

    return button(f"give {item.id} {other.id}", names.short_name(ui.realm, other.id), give)


def _ask(ui: RealmUiState, what: str, item: Item) -> None:
    ui.asking = what, item.id
