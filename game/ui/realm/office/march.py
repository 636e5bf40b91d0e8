"""One march in the overview: its hosts, its times, its chances, and what can be done about it."""

from functools import partial

from game.rules.realm.councils.sides import allies
from game.rules.realm.hosts import alliances
from game.rules.realm.hosts.commands import AskForHelp, FormAlliance, Invite, Recall
from game.rules.realm.hosts.model import MarchPurpose, Stage
from game.rules.realm.queries.marches import March, Milestone, SeenHost, Whose
from game.text import _, mark
from game.text.figures import number
from game.text.realm.letters import alliance_name, house_name, post_name
from game.text.realm.refusals import refusal_words
from game.text.realm.times import coming
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, fact, icon, icon_button
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.doors import Doors
from game.ui.realm.office.letters import show_on_the_map
from game.ui.realm.office.muster import draft_host
from game.ui.realm.office.odds import defence_lines, odds_lines
from game.ui.realm.office.papers import Draft
from game.ui.realm.office.pieces import box, order
from game.ui.realm.state import RealmUiState

_MILESTONES = {
    Milestone.ARRIVAL: mark("Arrives"),
    Milestone.END_OF_HOLDING: mark("Holds until"),
    Milestone.RETURN: mark("Home again"),
}
_STAGES = {
    Stage.MUSTERING: mark("mustering"),
    Stage.MARCHING: mark("marching"),
    Stage.HOLDING: mark("holding"),
    Stage.RETURNING: mark("returning"),
}
_TITLES = {
    MarchPurpose.ATTACK: ("slay", mark("Attack on {place}")),
    MarchPurpose.RAID: ("sack", mark("Raid on {place}")),
    MarchPurpose.HOLD: ("shield", mark("Holding at {place}")),
}


def march_box(ui: RealmUiState, march: March, doors: Doors) -> Widget:
    realm, is_hostile = ui.realm, march.whose is Whose.ENEMY
    picture, words = _TITLES[march.errand]
    is_back = march.hosts[0].stage is Stage.RETURNING
    title = (_("Returning from {place}") if is_back else _(words)).format(
        place=post_name(realm, march.target)
    )
    title = f"{alliance_name(realm, march.alliance)}: {title}" if march.alliance else title
    style = theme.Type(
        16, theme.BAD if is_hostile else theme.GOLD if march.alliance else theme.INK, True
    )
    look = icon_button(
        f"see {march.hosts[0].id}",
        "search",
        partial(show_on_the_map, ui, march.end),
        Tip(_("Show me")),
    )
    top = Row([icon("horn" if is_hostile else picture, 24), Text(title, style, grow=True), look])
    times = [fact(_(_MILESTONES[it]), coming(realm, minute)) for it, minute in march.times]
    places = _("{amount} of {whole}").format(
        amount=len(march.hosts), whole=realm.content.hosts.most_allied
    )
    times += [fact(_("Hosts"), places)] * bool(march.alliance)
    left: list[Widget] = [*(_host(ui, march, it) for it in march.hosts), Column(times, gap=0)]
    actions = _actions(ui, march, doors)
    if march.errand is not MarchPurpose.HOLD and not is_back:
        hosts = alliances.block_of(realm, realm.hosts[march.hosts[0].id])
        odds = (
            defence_lines(ui, march)
            if is_hostile
            else odds_lines(ui, march.target, march.errand, hosts)
        )
        left = [
            Row([Column(left, gap=3, grow=True), Frame(Column(odds, gap=0), width=250)], gap=16)
        ]
    return box([top, *left, Wrapped(actions) if actions else None], lit=is_hostile)


def _host(ui: RealmUiState, march: March, it: SeenHost) -> Widget:
    rules, is_own = ui.realm.content.hosts, it.house == ui.house.id
    men = _("{men} men").format(men=number(it.men))
    words = f"{house_name(ui.realm, it.house)}: {men}, {_(_STAGES[it.stage])}"
    about = _("{share}% of its food comes back.").format(share=rules.food_refund)
    about = about if it.stage is Stage.MUSTERING else _("Its food is spent.")
    is_the_founder = it.id == march.alliance and len(march.hosts) > 1
    about += f" {_('The whole alliance turns back.')}" * is_the_founder
    recall = order(
        ui,
        f"recall {it.id}",
        _("Recall") if is_own else _("Send home"),
        Recall(it.id),
        about=about,
        grave=is_the_founder,
    )
    return Row(
        [
            Text(words, theme.STRONG if is_own else theme.BODY, grow=True),
            None if ui.realm_game.check(Recall(it.id)) else recall,
        ]
    )


def _actions(ui: RealmUiState, march: March, doors: Doors) -> list[Widget]:
    realm, house, first = ui.realm, ui.house.id, march.hosts[0]
    others = [(it, house_name(realm, it)) for it in allies(realm, house)]
    if march.whose is Whose.ENEMY:
        hold = partial(draft_host, ui, Draft(target=march.target, errand=MarchPurpose.HOLD))
        asks = [
            order(
                ui,
                f"ask {it}",
                _("Ask {house}").format(house=name),
                AskForHelp(march.target, it),
                about=_("For a host to hold here."),
                main=True,
            )
            for it, name in others
        ]
        return [*asks, button(f"reinforce {first.id}", _("Send a host…"), hold)]
    if not ui.realm_game.check(FormAlliance(first.id, "")):
        tip = Tip(
            _("Form an alliance"),
            _("Then you can invite others to attack with you, in one battle."),
        )
        return [
            button(
                f"ally {first.id}",
                _("Form an alliance…"),
                partial(doors.name_alliance, first.id),
                tip=tip,
                main=True,
            )
        ]
    return _alliance_actions(ui, march) if march.alliance else []


def _alliance_actions(ui: RealmUiState, march: March) -> list[Widget]:
    realm, house = ui.realm, ui.house.id
    join = partial(draft_host, ui, Draft(None, march.target, march.errand, march.alliance))
    why = alliances.bar_to_joining(realm, house, march.alliance)
    tip = Tip(_("Add a host…"), warning=refusal_words(why) if why else "")
    is_invited = march.whose is Whose.ALLIED
    buttons = [
        button(f"join {march.alliance}", tip.title, None if why else join, tip=tip, main=is_invited)
    ]
    for other in allies(realm, house) if march.hosts[0].house == house else ():
        name = house_name(realm, other)
        is_a_fellow = realm.houses[other].fellowship == ui.house.fellowship
        about = (
            _("Ask again for a second host.")
            if is_a_fellow
            else _("A friend can only be the first to join, and then no one else can.")
        )
        words = _("Invite {house}").format(house=name) + f" ({_('friend')})" * (not is_a_fellow)
        buttons.append(
            order(
                ui,
                f"invite {other}",
                words,
                Invite(march.alliance, other),
                about=about,
                main=is_a_fellow,
                vain=alliances.bar_to_a_place(realm, other, march.alliance),
            )
        )
    return buttons
