"""The research tree, and the details of the selected technology."""

from collections.abc import Iterator

from game.content.realm.castles import Building
from game.content.realm.catalogue import RealmContent
from game.rules.realm.castles.commands import CancelResearch, Research
from game.rules.realm.entities import Stronghold
from game.text import _
from game.text.figures import percent
from game.text.realm.castles import at_its_level, technology_lines
from game.text.realm.times import span
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, fact, gauge, heading, icon
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.office.pieces import (
    SIDE_WIDTH,
    aside,
    cancel_button,
    hindrance,
    order,
    panel,
    price,
)
from game.ui.realm.state import RealmUiState


def research_tab(ui: RealmUiState, it: Stronghold) -> Widget:
    content, office = ui.realm.content, ui.office
    unknown = (name for name in content.research if name not in ui.house.research)
    chosen = office.technology or next(unknown, next(iter(content.research), ""))
    branches = [
        [*_branch(content, name)] for name, each in content.research.items() if not each.after
    ]
    rows = [_row(ui, it, each, chosen, linked=True) for each in branches if len(each) > 1]
    alone = _row(ui, it, [each[0] for each in branches if len(each) == 1], chosen, linked=False)
    tree = panel(
        "tree",
        [
            aside(_("Lines show which comes after which. What is learnt serves all your castles.")),
            alone,
            *rows,
        ],
    )
    side = panel(
        "technology",
        [*(_chosen(ui, it, chosen) if chosen else ()), *_study(ui)],
        width=SIDE_WIDTH,
    )
    return Row([tree, side], gap=8)


def _branch(content: RealmContent, name: str) -> Iterator[str]:
    yield name
    for later in (key for key, it in content.research.items() if it.after == name):
        yield from _branch(content, later)


def _row(
    ui: RealmUiState, it: Stronghold, names: list[str], chosen: str, *, linked: bool
) -> Widget:
    link = Place(Gap(10, 2, theme.flat(theme.RIM if linked else theme.CLEAR)))
    nodes: list[Widget] = [
        Row([link if place else None, _node(ui, it, name, name == chosen)], gap=0)
        for place, name in enumerate(names)
    ]
    return Frame(Wrapped(nodes, gap=0), theme.RECESS, (6, 5))


def _node(ui: RealmUiState, it: Stronghold, name: str, is_chosen: bool) -> Widget:
    def choose() -> None:
        ui.office.technology = name

    content, house = ui.realm.content, ui.house
    technology, is_known = content.research[name], name in house.research
    is_open = technology.library <= it.castle.levels[Building.LIBRARY] and technology.after in (
        "",
        *house.research,
    )
    colour = theme.GOOD if is_known else theme.INK if is_open else theme.NOTE
    sign = "tick" if is_known else "clock" if house.study and house.study.technology == name else ""
    words = Row(
        [
            icon(sign, 14) if sign else None,
            Text(_(technology.name), theme.Type(13, colour, True), wrap=False),
        ],
        gap=3,
    )
    needs = Text(
        _("Library {level}").format(level=technology.library),
        theme.Type(11, theme.INK if is_open and not is_known else theme.NOTE),
        wrap=False,
    )
    tip = Tip(_(technology.name), " ".join(technology_lines(content, technology)))
    can_begin = not ui.realm_game.check(Research(it.id, name))
    return Frame(
        button(
            f"technology {name}",
            Column([words, needs], -3),
            choose,
            tip=tip,
            lit=is_chosen,
            main=can_begin,
            pad=(7, 3),
        ),
        pad=(0, 2),
    )


def _chosen(ui: RealmUiState, it: Stronghold, name: str) -> list[Widget | None]:
    content, command = ui.realm.content, Research(it.id, name)
    technology = content.research[name]
    lines: list[Widget | None] = [
        Text(_(technology.name), theme.TITLE),
        Text(" ".join(technology_lines(content, technology))),
    ]
    if name in ui.house.research:
        return [*lines, Text(_("Your house knows this."), theme.STRONG.tinted(theme.GOOD))]
    return [
        *lines,
        fact(_("Needs"), at_its_level(content, Building.LIBRARY, technology.library)),
        fact(_("After"), _(content.research[technology.after].name)) if technology.after else None,
        fact(_("Time"), span(technology.minutes)),
        price(technology.cost.goods, it.castle.stock),
        order(ui, "research", _("Research it"), command, key="Enter", main=True),
        hindrance(ui, command),
    ]


def _study(ui: RealmUiState) -> list[Widget]:
    if not (study := ui.house.study):
        return [heading(_("Under way")), aside(_("Nothing is being researched."))]
    content = ui.realm.content
    technology, left = content.research[study.technology], study.done_at - ui.realm.minute
    bar = gauge(
        _(technology.name), technology.minutes - left, technology.minutes, theme.GOOD, span(left)
    )
    about = _("{share} of the goods come back.").format(share=percent(content.castles.refund))
    return [
        heading(_("Under way")),
        Row([Frame(bar, grow=True), cancel_button(ui, "cancel research", CancelResearch(), about)]),
    ]
