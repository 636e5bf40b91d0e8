"""A house's letters, the pleas that await its answer, and the reports of its hosts' battles."""

from functools import partial

from game.content.realm.level import Square
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.combat.battle import Battle, Fighter
from game.rules.realm.hosts.model import MarchPurpose
from game.rules.realm.houses.commands import Accept, Decline
from game.rules.realm.houses.model import Asking, Plea
from game.rules.realm.letters import Letter, Topic
from game.text import _, mark
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import alliance_name, house_name, letter_news, post_name
from game.text.realm.prose import fighter_name
from game.text.realm.times import coming, moment
from game.ui.kit import theme
from game.ui.kit.controls import button, fact, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.muster import draft_host
from game.ui.realm.office.papers import Draft, Room
from game.ui.realm.office.pieces import aside, box, order, panel, table_row
from game.ui.realm.parts import link
from game.ui.realm.state import RealmUiState

_PLEAS = {
    Asking.FRIENDSHIP: mark("{house} offers you its friendship."),
    Asking.FELLOWSHIP: mark("{house} asks you to join its fellowship."),
    Asking.HELP: mark("{house} asks for a host to hold at {place}."),
    Asking.ALLIANCE: mark("{house} invites you to “{alliance}”, against {place}."),
}
_OF_MARCHES = Topic.ATTACK_SIGHTED, Topic.INVITED, Topic.HELP_ASKED, Topic.JOINED, Topic.LEFT
_WIDTHS = 0, 44, 44, 48, 80


def letters_room(ui: RealmUiState) -> Widget:
    letters, office = ui.realm_game.knowledge.letters[::-1], ui.office
    chosen = next(
        (it for it in letters if it.number == office.letter), letters[0] if letters else None
    )
    rows = [
        letter_link(
            ui,
            it,
            theme.FOCUSED
            if it is chosen
            else theme.BUTTON
            if it.number > office.read_before
            else theme.RECESS,
        )
        for it in letters
    ]
    pleas = [plea_box(ui, it) for it in ui.realm.pleas.values() if it.to == ui.house.id]
    reading = [
        *(_letter(ui, chosen) if chosen else ()),
        *[heading(_("Awaiting your answer"))] * bool(pleas),
        *pleas,
    ]
    return Row(
        [
            panel("letters", rows or [aside(_("No letters have come yet."))]),
            panel("letter", reading),
        ],
        gap=8,
    )


def letter_link(ui: RealmUiState, letter: Letter, skin: theme.Skin = theme.RECESS) -> Widget:
    news = letter_news(ui.realm, ui.house.id, letter)
    day = _("Day {day}").format(day=ui.realm.day_of(letter.minute)) * (
        ui.office.room is Room.LETTERS
    )
    return link(
        ui, news, f"letter {letter.number}", partial(ui.show_letter, letter.number), day, skin
    )


def show_on_the_map(ui: RealmUiState, at: Square) -> None:
    ui.enter(None)
    ui.on_the_map, ui.layers_shown, ui.destination = True, True, at.centre


def plea_box(ui: RealmUiState, plea: Plea) -> Widget:
    realm = ui.realm
    words = _(_PLEAS[plea.asking]).format(
        house=house_name(realm, plea.sender),
        place=post_name(realm, plea.post) if plea.post else "",
        alliance=alliance_name(realm, plea.alliance) if plea.alliance else "",
    )
    due = realm.hosts[plea.alliance].arrives_at if plea.alliance else plea.needed_at
    if plea.post:
        errand = realm.hosts[plea.alliance].errand if plea.alliance else MarchPurpose.HOLD
        hours = {"hours": (due - realm.minute) // MINUTES_PER_HOUR + 2} if due else {}
        draft = Draft(None, plea.post, errand, plea.alliance, hours)
        yes: Widget = button(
            f"answer {plea.id}", _("Send a host…"), partial(draft_host, ui, draft), main=True
        )
    else:
        yes = order(ui, f"answer {plea.id}", _("Accept"), Accept(plea.id), main=True)
    buttons = Row([Place(yes), order(ui, f"decline {plea.id}", _("Decline"), Decline(plea.id))])
    when = fact(_("The attack comes"), coming(realm, due)) if due else None
    return box([Text(words, theme.STRONG), when, buttons], lit=True)


def _letter(ui: RealmUiState, letter: Letter) -> list[Widget]:
    news = letter_news(ui.realm, ui.house.id, letter)
    buttons = [
        button("show", _("Show me"), partial(show_on_the_map, ui, letter.at))
        if letter.at
        else None,
        button("see marches", _("Marches"), partial(ui.enter, Room.MARCHES), main=True)
        if letter.topic in _OF_MARCHES
        else None,
    ]
    return [
        aside(names.capital(moment(letter.minute))),
        Text(news.words, theme.Type(17, theme.BAD if news.alarm else theme.INK, True)),
        *(_battle(ui, letter.battle) if letter.battle else ()),
        Row(buttons),
    ]


def _battle(ui: RealmUiState, battle: Battle) -> list[Widget]:
    """A battle's table of attackers and defenders. The last fighter's side is the defending one."""
    walls, lines = battle.fighters[-1].side, list[Widget]()
    is_undefended = all(it.side == walls for it in battle.fighters)
    for title, is_defence in ((_("Attackers"), False), (_("Defenders"), True)):
        side = [
            it for it in battle.fighters if (it.side == walls and not is_undefended) is is_defence
        ]
        rows = [table_row([title, _("Men"), _("Lost"), _("Slew"), ""], _WIDTHS, theme.SUM)]
        rows += [_fighter(ui, it) for it in sorted(side, key=lambda it: (not it.house, it.house))]
        lines += [box([Column(rows, gap=1)])] * bool(side)
    if battle.loot or (battle.leader and battle.captured):
        credit = _("The loot, the points and any conquest go to {house}.")
        lines += [
            fact(_("Loot"), number(battle.loot)),
            aside(credit.format(house=house_name(ui.realm, battle.leader))),
        ]
    return lines


def _fighter(ui: RealmUiState, it: Fighter) -> Widget:
    fate = (
        _("slain")
        if it.dead
        else _("wiped out")
        if not it.men
        else _("routed")
        if it.routed
        else ""
    )
    cells = [
        fighter_name(ui.realm, it),
        number(it.men + it.lost),
        number(it.lost),
        number(it.slain),
        fate,
    ]
    return table_row(cells, _WIDTHS, theme.STRONG if it.house == ui.house.id else theme.BODY)
