"""A castle's buildings: the picture, what the chosen one would gain and cost, and the queue."""

from functools import partial

from game.content.realm.castles import STORES, Building, Good
from game.rules.realm.books import share
from game.rules.realm.castles import works, yields
from game.rules.realm.castles.commands import CancelUpgrade, FinishNow, Unqueue, Upgrade
from game.rules.realm.castles.model import Work
from game.rules.realm.entities import Stronghold
from game.rules.realm.refusals import Why
from game.text import _, mark
from game.text.figures import Figures, listed, number
from game.text.realm.castles import GOODS, at_its_level, building_name, effects
from game.text.realm.refusals import refusal_words
from game.text.realm.times import span, whole_hours
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, fact, heading
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Gap, Meter, Text, Widget
from game.ui.realm.office.grounds import Grounds
from game.ui.realm.office.papers import Tab
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, cancel_button, order, panel, price
from game.ui.realm.state import RealmUiState

_LEADS_TO = {
    Building.LIBRARY: Tab.RESEARCH,
    Building.BARRACKS: Tab.TROOPS,
    Building.MARKET: Tab.MARKET,
    Building.BANK: Tab.MARKET,
    Building.TAVERN: Tab.TAVERN,
}
_WAITS = {
    Why.BUSY: mark("after the level before"),
    Why.NO_WORKER: mark("waits for a worker"),
    Why.NO_GOODS: mark("waits for goods"),
    Why.NEEDS_STORE: mark("waits for a larger store"),
    Why.NEEDS_CITADEL: mark("waits for the Citadel"),
}
_LABEL = theme.flat((18, 19, 31, 215), 7)


def buildings_tab(ui: RealmUiState, it: Stronghold) -> Widget:
    grounds = Grounds(
        ui.realm.content, it.castle, partial(_plot, ui, it), partial(_label, ui, it), grow=True
    )
    side = panel(
        "building", [*_chosen(ui, it, ui.office.building), *_queue(ui, it)], width=SIDE_WIDTH
    )
    return Row([grounds, side], gap=8)


def _plot(
    ui: RealmUiState, it: Stronghold, building: Building, face: Widget | None = None
) -> Widget:
    def choose() -> None:
        ui.office.building = building

    content, level = ui.realm.content, works.planned_level(it.castle, building) + 1
    kind, figures = content.buildings[building], _gains(ui, it, building)
    if level <= content.top_levels[building]:
        cost = ((_(GOODS[good]), number(amount)) for good, amount in kind.price_of(level).items())
        figures += (*cost, (_("Time"), span(kind.minutes_of(level))))
    title = at_its_level(content, building, it.castle.levels[building])
    tip = Tip(title, _(kind.description), figures, _obstacle(ui, it, building))
    return Touch(face or Gap(), "" if face else f"plot {building}", choose, tip)


def _label(ui: RealmUiState, it: Stronghold, building: Building) -> Widget:
    """A building's label. Its level is green if the next upgrade could start now."""
    is_ready = not (
        works.bar_to_planning(ui.realm, it, building) or works.wait_of(ui.realm, it, building)
    )
    level = Text(
        str(it.castle.levels[building]), theme.Type(13, theme.GOOD if is_ready else theme.INK, True)
    )
    is_chosen = building is ui.office.building
    name = Text(
        building_name(ui.realm.content, building),
        theme.Type(12, theme.GOLD if is_chosen else theme.INK),
        wrap=False,
    )
    return _plot(
        ui,
        it,
        building,
        Frame(Row([name, level], gap=4), theme.FOCUSED if is_chosen else _LABEL, (6, 0)),
    )


def _gains(ui: RealmUiState, it: Stronghold, building: Building) -> Figures:
    level = works.planned_level(it.castle, building)
    now, then = (effects(ui.realm, it, building, each) for each in (level, level + 1))
    is_top = level >= ui.realm.content.top_levels[building]
    return tuple(
        (label, figure if is_top or then[label] == figure else f"{figure} › {then[label]}")
        for label, figure in now.items()
    )


def _obstacle(ui: RealmUiState, it: Stronghold, building: Building) -> str:
    """Why a building cannot be upgraded, naming the missing research or stores."""
    realm, why = ui.realm, ui.realm_game.check(Upgrade(it.id, building))
    level = works.planned_level(it.castle, building) + 1
    if why is Why.NEEDS_RESEARCH:
        raising = [
            each for each in realm.content.research.values() if each.caps.get(building, 0) >= level
        ]
        first = min(raising, key=lambda each: each.caps[building])
        return _("It needs research first: {technology}.").format(technology=_(first.name))
    if why is Why.NEEDS_STORE:
        goods = works.too_small_for(realm, it, realm.content.buildings[building].price_of(level))
        stores = listed(building_name(realm.content, STORES[good]) for good in goods)
        return _("It costs more than can be stored. First raise: {stores}.").format(stores=stores)
    return refusal_words(why) if why else ""


def _delay(ui: RealmUiState, it: Stronghold, building: Building) -> str:
    why = works.wait_of(ui.realm, it, building)
    if why is not Why.NO_GOODS:
        return _(_WAITS[why]) if why in _WAITS else _("waits its turn")
    rates, stock = yields.hourly(ui.realm, it), it.castle.stock
    lacks = {
        Good(good): need - stock.get(good, 0)
        for good, need in works.next_price(ui.realm, it.castle, building).items()
    }
    if any(lack > 0 and not rates[good] for good, lack in lacks.items()):
        return _(_WAITS[why])
    hours = max(-(-lack // rates[good]) for good, lack in lacks.items() if lack > 0)
    return _("goods in {span}").format(span=whole_hours(hours))


def _chosen(ui: RealmUiState, it: Stronghold, building: Building) -> list[Widget | None]:
    content, castle = ui.realm.content, it.castle
    kind, level = content.buildings[building], works.planned_level(castle, building) + 1
    tab = _LEADS_TO.get(building)
    visit = button("visit", _("Go in"), partial(ui.show_castle, it.id, tab or ""), pad=(8, 2))
    lines: list[Widget | None] = [
        Row(
            [
                Text(
                    at_its_level(content, building, castle.levels[building]),
                    theme.Type(17, bold=True),
                    grow=True,
                ),
                Place(visit) if tab else None,
            ]
        ),
        Text(_(kind.description), theme.SMALL),
        Column([fact(*each) for each in _gains(ui, it, building)], gap=0),
    ]
    obstacle = _obstacle(ui, it, building)
    if level <= content.top_levels[building]:
        must_wait = works.wait_of(ui.realm, it, building) or any(
            works.wait_of(ui.realm, it, each) is Why.NO_GOODS for each in castle.queue
        )
        words = (_("Queue level {level}") if must_wait else _("Upgrade to level {level}")).format(
            level=level
        )
        lines += [
            Row(
                [
                    Frame(price(kind.price_of(level), castle.stock), grow=True),
                    Text(span(kind.minutes_of(level)), theme.STRONG, wrap=False),
                ]
            ),
            Row(
                [
                    order(ui, "upgrade", words, Upgrade(it.id, building), key="Enter", main=True),
                    Text(_delay(ui, it, building), theme.ASIDE, grow=True)
                    if must_wait and not obstacle
                    else None,
                ]
            ),
        ]
    return [*lines, Text(obstacle, theme.BODY.tinted(theme.BAD)) if obstacle else None]


def _queue(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    castle, content = it.castle, ui.realm.content
    title = _("Workers: {busy} of {count} busy").format(
        busy=len(castle.works), count=works.workers(ui.realm, castle)
    )
    rows = [_work(ui, it, each) for each in castle.works]
    for place, building in enumerate(castle.queue):
        level = works.planned_level(castle, building) - castle.queue[place + 1 :].count(building)
        words = Column(
            [
                Text(at_its_level(content, building, level), theme.BODY, wrap=False),
                aside(_delay(ui, it, building)),
            ],
            -3,
            grow=True,
        )
        rows.append(Row([words, cancel_button(ui, f"unqueue {place}", Unqueue(it.id, place))]))
    return [heading(title), *(rows or [aside(_("Nothing is being built."))])]


def _work(ui: RealmUiState, it: Stronghold, work: Work) -> Widget:
    realm, building = ui.realm, work.building
    level, left = it.castle.levels[building] + 1, work.done_at - realm.minute
    haste = FinishNow(it.id, building)
    why = ui.realm_game.check(haste)
    tip = Tip(_("Finish at once"), warning=refusal_words(why) if why else "")
    finish = button(
        f"finish {building}",
        coins(works.haste_price(realm, work)),
        None if why else partial(ui.do, haste),
        tip=tip,
        pad=(6, 2),
    )
    refund = share(works.next_price(realm, it.castle, building), realm.content.castles.refund)
    about = _("These come back: {goods}.").format(
        goods=", ".join(f"{_(GOODS[good])} {number(amount)}" for good, amount in refund.items())
    )
    done = 1 - left / realm.content.buildings[building].minutes_of(level)
    words = Column(
        [
            Text(at_its_level(realm.content, building, level), theme.STRONG, wrap=False),
            Row([Meter(done, theme.GOOD, 6, grow=True), Text(span(left), theme.SMALL, wrap=False)]),
        ],
        -2,
        grow=True,
    )
    return Row(
        [
            words,
            Place(finish),
            cancel_button(ui, f"cancel {building}", CancelUpgrade(it.id, building), about),
        ]
    )
