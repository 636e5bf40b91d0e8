"""The other houses: fellows, friends and the rest, and a house's own seclusion."""

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.councils.answers import goodwill_needed
from game.rules.realm.houses.commands import Gift, LeaveFellowship, Offer, Seclude, Unfriend
from game.rules.realm.houses.model import Asking, House
from game.rules.realm.queries.chart import Standing, standing_of
from game.text import _
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import house_name
from game.text.realm.times import moment, whole_hours
from game.ui.kit import theme
from game.ui.kit.controls import heading
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.letters import plea_box
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, box, order, panel
from game.ui.realm.parts import face
from game.ui.realm.state import RealmUiState


def houses_room(ui: RealmUiState) -> Widget:
    realm, own = ui.realm, ui.house
    others = sorted(
        (realm.houses[it] for it in realm.known_houses(own.id)),
        key=lambda it: (
            it.fellowship != own.fellowship,
            it.id not in own.friends,
            _standing(ui, it) is Standing.ENEMY,
        ),
    )
    offers = [plea_box(ui, it) for it in realm.pleas.values() if it.to == own.id and not it.post]
    rows = [_house(ui, it) for it in others] or [
        aside(_("You know no other house yet. Ride out and find their castles."))
    ]
    return Row(
        [panel("houses", [*offers, *rows]), panel("own house", _own(ui), width=SIDE_WIDTH)], gap=8
    )


def _standing(ui: RealmUiState, it: House) -> Standing:
    """Another house's standing: current if it is close, otherwise as last seen at its castles."""
    seen = [each.seen for each in ui.chart.strongholds.values() if each.seen.house == it.id]
    is_close = ui.realm.are_close(ui.house.id, it.id)
    side = it.fellowship if is_close or not seen else max(seen, key=lambda each: each.turn).side
    return standing_of(ui.realm, ui.house.id, side)


def _house(ui: RealmUiState, it: House) -> Widget:
    realm, own, standing = ui.realm, ui.house, _standing(ui, it)
    is_a_friend, is_a_player = (
        it.id in own.friends and standing is not Standing.ALLIED,
        it.id in realm.knowledge,
    )
    seen = (each.seen for each in ui.chart.strongholds.values())
    castles = [names.square_name(realm, each.at) for each in seen if each.house == it.id]
    notes = [
        _("Your friend") if is_a_friend else _(names.STANDINGS[standing]),
        _("a player") * is_a_player,
        _("in seclusion") * it.is_secluded,
    ]
    asking = Asking.FELLOWSHIP if is_a_friend else Asking.FRIENDSHIP
    can_be_won = standing is Standing.FREE
    goodwill = _("Goodwill: {amount}, where {needed} is needed").format(
        amount=number(it.goodwill.get(own.id, 0)), needed=goodwill_needed(realm, asking)
    )
    gold = realm.content.bonds.gold_a_goodwill
    buttons = [
        order(
            ui,
            f"offer {it.id}",
            _("Invite to the fellowship") if is_a_friend else _("Offer friendship"),
            Offer(it.id, asking),
            main=True,
        )
        if can_be_won
        else None,
        order(
            ui,
            f"gift {it.id}",
            _("Give {gold} gold").format(gold=gold),
            Gift(it.id, gold),
            about=_("It earns 1 goodwill."),
        )
        if standing is not Standing.ENEMY
        else None,
        order(ui, f"unfriend {it.id}", _("End the friendship"), Unfriend(it.id), grave=True)
        if is_a_friend
        else None,
    ]
    top = Row(
        [
            Text(house_name(realm, it.id), theme.Type(17, bold=True)),
            Text("; ".join(filter(None, notes)), theme.SMALL, grow=True),
        ],
        gap=12,
    )
    lines = [
        top,
        Text(_("Castles: {names}").format(names=", ".join(castles))) if castles else None,
        aside(goodwill) if can_be_won and not is_a_player else None,
        Row(buttons) if any(buttons) else None,
    ]
    return box([Row([face(ui, it.founder, 52, standing), Column(lines, gap=3, grow=True)], gap=12)])


def _own(ui: RealmUiState) -> list[Widget | None]:
    realm, own, rules = ui.realm, ui.house, ui.realm.content.bonds
    leave = (
        None
        if ui.realm_game.check(LeaveFellowship())
        else order(ui, "leave", _("Leave the fellowship"), LeaveFellowship(), grave=True)
    )
    about = _(
        "A house in seclusion cannot attack or be attacked, produces nothing, and keeps no "
        "guests. It lasts at least {span}."
    )
    end = (own.secluded_since or 0) + rules.seclusion_hours * MINUTES_PER_HOUR
    words = _("End the seclusion") if own.is_secluded else _("Go into seclusion")
    return [
        Text(house_name(realm, own.id), theme.TITLE),
        heading(_("Fellows and friends")),
        Text(
            _(
                "Fellows share a state, and can fill an alliance. A friend can hold for you, and "
                "add one host to an attack."
            ),
            theme.SMALL,
        ),
        Text(
            _(
                "Goodwill comes from gifts, and from fighting beside a house. A lord who wins its "
                "head over brings it in at once."
            ),
            theme.SMALL,
        ),
        leave,
        heading(_("Seclusion")),
        Text(about.format(span=whole_hours(rules.seclusion_hours)), theme.SMALL),
        Text(_("It can end from {moment}.").format(moment=moment(end)), theme.SUM)
        if own.is_secluded
        else None,
        order(ui, "seclude", words, Seclude(not own.is_secluded), grave=not own.is_secluded),
    ]
