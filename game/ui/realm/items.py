"""What the lord in hand carries, with the ways to use it and to hand it on."""

from functools import partial

from game.rules.realm.commands import Give, Use
from game.rules.realm.entities import Item, Lord
from game.text import _
from game.text.news import News
from game.text.realm import names
from game.ui.kit import theme
from game.ui.kit.controls import button, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.desk import RealmDesk
from game.ui.realm.parts import command_button, emblem, key_cap

_LAST_KEY = 9


def carried(desk: RealmDesk, first_key: int = _LAST_KEY + 1) -> list[Widget]:
    borne = enumerate(desk.realm.borne_by(desk.lord), first_key)
    rows = [_row(desk, item, str(key) * (key <= _LAST_KEY)) for key, item in borne]
    return [heading(_("Carried")), *rows] if rows else []


def _row(desk: RealmDesk, item: Item, key: str) -> Widget:
    realm, lord = desk.realm, desk.lord
    picture = realm.lore.artefacts[item.artefact].art if item.artefact else "sword"
    fellows = [it for it in desk.lords if it.at == lord.at and it is not lord]
    buttons = [_use(desk, item, picture, key)]
    if desk.asking == ("give", item.id):
        buttons += [_give(desk, item, other) for other in fellows]
    elif fellows and not desk.campaign.check(Give(lord.id, item.id, fellows[0].id)):
        buttons.append(button(f"give {item.id}", _("Give…"), partial(_ask, desk, "give", item)))
    words = [
        Text(names.item_name(realm, item.id), theme.STRONG),
        Text(names.item_about(realm, item.id), theme.SMALL),
        Wrapped(buttons, gap=4),
    ]
    return Row([key_cap(key), Place(emblem(picture, 36), down=0), Column(words, 2, grow=True)], 10)


def _use(desk: RealmDesk, item: Item, picture: str, key: str) -> Widget:
    """It asks twice, since a power works only once."""
    name, use = f"use {item.id}", Use(desk.lord.id, item.id)
    if desk.campaign.check(use):
        return command_button(desk, name, picture, _("Spent") if item.used else _("Use"), use)
    if desk.asking == ("use", item.id):
        words = _("Spend its power for good")
        return command_button(desk, f"{name} now", picture, words, use, key=key, main=True)
    return button(name, _("Use…"), partial(_ask, desk, "use", item), key=key)


def _give(desk: RealmDesk, item: Item, other: Lord) -> Widget:
    def give() -> None:
        if desk.do(Give(desk.lord.id, item.id, other.id)):
            words = _("{lord} now carries {item}.").format(
                lord=names.lord_name(desk.realm, other.id),
                item=names.item_noun(desk.realm, item.id),
            )
            desk.notices.post(News(words, "tick"))

    return button(f"give {item.id} {other.id}", names.short_name(desk.realm, other.id), give)


def _ask(desk: RealmDesk, what: str, item: Item) -> None:
    desk.asking = what, item.id
