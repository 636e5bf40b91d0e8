"""A castle's troops: training them, its garrison, and its outpost."""

from functools import partial

from game.content.realm.castles import Building
from game.rules.realm.castles import training
from game.rules.realm.castles.commands import CancelTraining, Enlist, RaiseOutpost, Station, Train
from game.rules.realm.entities import Stronghold
from game.rules.realm.hosts.companies import attacker
from game.rules.realm.hosts.model import Post
from game.rules.realm.refusals import Why
from game.text import _
from game.text.figures import number, percent
from game.text.realm.castles import at_its_level
from game.text.realm.refusals import refusal_words
from game.text.realm.times import span
from game.ui.kit import theme
from game.ui.kit.controls import button, fact, gauge, heading
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.muster import draft_host
from game.ui.realm.office.papers import Draft
from game.ui.realm.office.pieces import (
    SIDE_WIDTH,
    aside,
    box,
    cancel_button,
    order,
    panel,
    picker,
    price,
)
from game.ui.realm.parts import emblem, labelled
from game.ui.realm.state import RealmUiState

_USUAL_BATCH, _STEP, _COMPANY = 50, 10, 100


def troops_tab(ui: RealmUiState, it: Stronghold) -> Widget:
    realm = ui.realm
    beds = gauge(
        _("Beds"), training.beds_taken(realm, it), training.beds(realm, it.castle), theme.BLUE
    )
    send = partial(draft_host, ui, Draft(origin=Post(it.id)))
    foot = [button("muster", labelled("host", _("Send a host…")), send, main=True)]
    side = panel(
        "garrison",
        [beds, *_batches(ui, it), *_garrison(ui, it), *_outpost(ui, it)],
        width=SIDE_WIDTH,
        foot=foot,
    )
    return Row(
        [panel("kinds", [_kind(ui, it, kind) for kind in realm.content.troops]), side], gap=8
    )


def _kind(ui: RealmUiState, it: Stronghold, kind: str) -> Widget:
    realm, troop = ui.realm, ui.realm.content.troops[kind]
    figures = _("Strength {strength}; {span} a square; eats {food}; carries {loot}.").format(
        strength=round(attacker(realm, it.house, it.people, {kind: 1}, 0).strength),
        span=span(troop.minutes_a_square),
        food=troop.consumption,
        loot=troop.carries,
    )
    here = _("{count} here").format(count=number(it.castle.troops.get(kind, 0)))
    top = Row([Text(_(troop.name), theme.Type(17, bold=True)), Text(here, theme.SUM, 1, grow=True)])
    lines = [top, Text(f"{_(troop.description)} {figures}", theme.SMALL), _training(ui, it, kind)]
    return box([Row([Place(emblem(troop.art, 56)), Column(lines, gap=3, grow=True)], gap=12)])


def _training(ui: RealmUiState, it: Stronghold, kind: str) -> Widget:
    realm, bar = ui.realm, training.bar_to_kind(ui.realm, it, kind)
    most, limit = training.most_to_train(realm, it, kind)
    if bar or not most:
        needed = at_its_level(realm.content, Building.BARRACKS, realm.content.troops[kind].barracks)
        words = (
            f"{_('Needs')}: {needed}" if bar is Why.NEEDS_BARRACKS else refusal_words(bar or limit)
        )
        each = Frame(price(training.price_of(realm, kind, 1), it.castle.stock), grow=True)
        return Row([each, Text(words, theme.BODY.tinted(theme.BAD), 1, grow=True)])
    chooser, men = picker(
        ui.office.amounts, f"recruits {kind}", most, _USUAL_BATCH, _STEP, least=1, width=130
    )
    words = _("Train: {span}").format(
        span=span(training.minutes_to_train(realm, it.castle, kind, men))
    )
    cost = price(training.price_of(realm, kind, men))
    return Column(
        [
            Row(
                [chooser, order(ui, f"train {kind}", words, Train(it.id, kind, men), main=True)],
                gap=12,
            ),
            cost,
        ],
        gap=2,
    )


def _batches(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    content, rows = ui.realm.content, list[Widget]()
    about = _("{share} of the goods come back.").format(share=percent(content.castles.refund))
    for place, batch in enumerate(it.castle.batches):
        left = batch.done_at - ui.realm.minute
        label = f"{_(content.troops[batch.kind].name)} ({number(batch.men)})"
        bar = gauge(label, batch.minutes - left, batch.minutes, theme.GOOD, span(left))
        rows.append(
            Row(
                [
                    Frame(bar, grow=True),
                    cancel_button(ui, f"cancel batch {place}", CancelTraining(it.id, place), about),
                ]
            )
        )
    return [heading(_("In training")), *(rows or [aside(_("No one is being trained."))])]


def _garrison(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    troops, full = it.castle.troops, ui.realm.full_garrison(it)
    kind = max(ui.realm.content.troops, key=lambda each: troops.get(each, 0), default="")
    men = min(troops.get(kind, 0), full - it.garrison, _COMPANY)
    about = _("Troops join the garrison for good. Your lords can recruit from it.")
    words = _("Enlist {count}").format(count=number(men if men > 0 else _COMPANY))
    enlist = order(ui, "enlist", words, Enlist(it.id, kind, max(men, 1)), about=about)
    return [
        heading(_("Garrison")),
        Row([Text(f"{number(it.garrison)} / {number(full)}", theme.STRONG, grow=True), enlist]),
    ]


def _outpost(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    content, outpost = ui.realm.content, it.castle.outpost
    lines = [
        heading(_("Outpost")),
        aside(
            _(
                "It has no walls, but a host that sets out from it is not seen coming, unless in "
                "an alliance."
            )
        ),
    ]
    if not outpost:
        return [
            *lines,
            price(content.castles.outpost.goods, it.castle.stock),
            order(ui, "outpost", _("Raise an outpost"), RaiseOutpost(it.id)),
        ]
    for kind, troop in content.troops.items():
        here, there = (each.get(kind, 0) for each in (it.castle.troops, outpost.troops))
        moves = [
            order(
                ui,
                f"withdraw {kind}",
                "−",
                Station(it.id, kind, -min(there, _COMPANY)),
                about=_("Back to the castle"),
            ),
            order(
                ui,
                f"station {kind}",
                "+",
                Station(it.id, kind, min(here, _COMPANY)),
                about=_("To the outpost"),
            ),
        ]
        lines += [Row([Frame(fact(_(troop.name), number(there)), grow=True), *moves])] * bool(
            here or there
        )
    return lines
