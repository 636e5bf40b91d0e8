"""The places that a host can be sent to, and the alliances that it can join."""

from functools import partial

from game.render.realm.looks import banner_colour
from game.rules.realm.hosts import alliances
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.queries.chart import SeenStronghold
from game.rules.realm.queries.forecasts import likely_garrison
from game.text import _, ngettext
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import alliance_name, house_name, post_name
from game.text.realm.times import coming
from game.ui.kit import theme
from game.ui.kit.controls import button, heading
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.office.pieces import aside
from game.ui.realm.state import RealmUiState

_ROW_HEIGHT = 46


def targets(ui: RealmUiState, host: SendHost) -> list[Widget]:
    """The list of targets that suit a host, the nearest first."""
    realm, start = ui.realm, ui.realm.square_of(host.origin)
    places = [
        (it, post)
        for it in sorted(ui.chart.strongholds.values(), key=lambda it: start.steps_to(it.seen.at))
        for post in (Post(it.seen.id), *[Post(it.seen.id, True)] * bool(it.seen.outpost))
        if _suits(ui, it, host.errand) and post != host.origin
    ]
    rows = LongList(len(places), _ROW_HEIGHT, lambda place: _place(ui, host, *places[place]))
    open_ones = [
        _alliance(ui, it)
        for it in alliances.open_to(realm, ui.house.id)
        if host.errand is not MarchPurpose.HOLD
    ]
    none = aside(_("You know of no such place. Your lords and Watchtowers find them."))
    return [
        *[heading(_("Join an alliance"))] * bool(open_ones),
        *open_ones,
        heading(_("To")),
        rows if places else none,
    ]


def _suits(ui: RealmUiState, it: SeenStronghold, errand: MarchPurpose) -> bool:
    is_a_fellow = it.seen.side == ui.house.fellowship
    return (
        is_a_fellow or it.seen.house in ui.house.friends
        if errand is MarchPurpose.HOLD
        else not is_a_fellow
    )


def _choose(ui: RealmUiState, target: Post, errand: MarchPurpose, alliance: int = 0) -> None:
    draft = ui.office.draft
    draft.target, draft.errand, draft.alliance = target, errand, alliance


def _place(ui: RealmUiState, host: SendHost, it: SeenStronghold, post: Post) -> Widget:
    realm, seen, draft = ui.realm, it.seen, ui.office.draft
    men = (
        sum(seen.outpost_troops)
        if post.outpost
        else likely_garrison(realm, seen) + sum(seen.troops + seen.armies)
    )
    steps = realm.square_of(host.origin).steps_to(seen.at)
    far = ngettext("{count} square", "{count} squares", steps).format(count=steps)
    owner = house_name(realm, seen.house) + f" ({_('friend')})" * (seen.house in ui.house.friends)
    words = Column(
        [
            Text(names.capital(post_name(realm, post)), theme.STRONG, wrap=False),
            Text(
                f"{owner}; {far}; {_('{men} men').format(men=number(men))}",
                theme.Type(12, theme.NOTE),
                wrap=False,
            ),
        ],
        -2,
        grow=True,
    )
    flag = Gap(5, skin=theme.flat((*banner_colour(it.standing, ui.settings.colour_blind), 255), 2))
    is_chosen = post == draft.target and not draft.alliance
    choose = partial(_choose, ui, post, host.errand)
    return Frame(
        button(
            f"to {post.stronghold} {post.outpost}",
            Row([flag, words]),
            choose,
            lit=is_chosen,
            pad=(6, 3),
        ),
        pad=(0, 2),
    )


def _alliance(ui: RealmUiState, alliance: int) -> Widget:
    realm, founder = ui.realm, ui.realm.hosts[alliance]
    where = (
        f"{names.capital(post_name(realm, founder.target))}, {coming(realm, founder.arrives_at)}"
    )
    words = Column(
        [
            Text(alliance_name(realm, alliance), theme.SUM, wrap=False),
            Text(where, theme.Type(12, theme.NOTE)),
        ],
        -2,
    )
    choose = partial(_choose, ui, founder.target, founder.errand, alliance)
    return button(
        f"alliance {alliance}",
        words,
        choose,
        lit=alliance == ui.office.draft.alliance,
        pad=(8, 3),
    )
