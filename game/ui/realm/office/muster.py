"""Making up a host: where from, where to, and all that it would take, before it is sent."""

from functools import partial

from game.content.realm.castles import Good
from game.rules.realm.books import total
from game.rules.realm.hosts import alliances, plans
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import Errand, Post
from game.rules.realm.knowledge import KnownStronghold
from game.text import _, mark
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import ERRANDS, post_name
from game.text.realm.times import moment, span
from game.ui.kit import theme
from game.ui.kit.controls import button, fact, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.desk import RealmDesk
from game.ui.realm.office.odds import odds_lines
from game.ui.realm.office.papers import Draft, Room
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, hindrance, panel, picker
from game.ui.realm.office.targets import targets
from game.ui.realm.parts import emblem, labelled

_ABOUT = {
    Errand.ATTACK: mark("It fights until one side is beaten, and takes the place if it wins."),
    Errand.RAID: mark("It trades one round of blows, and makes off with goods."),
    Errand.HOLD: mark("It defends a castle of yours, or of a fellow or friend, for a time."),
}
_USUAL_HOURS, _STEP = 12, 10


def draft_host(desk: RealmDesk, draft: Draft) -> None:
    desk.office.draft = draft
    desk.enter(Room.MUSTER)


def door_words(desk: RealmDesk, known: KnownStronghold) -> str:
    return _("Open the castle") if known.house == desk.house.id else _("Send a host…")


def open_stronghold(desk: RealmDesk, known: KnownStronghold) -> None:
    if known.house == desk.house.id:
        desk.show_castle(known.id)
    else:
        is_close = known.house and desk.realm.are_close(desk.house.id, known.house)
        draft_host(
            desk, Draft(target=Post(known.id), errand=Errand.HOLD if is_close else Errand.ATTACK)
        )


def muster_room(desk: RealmDesk) -> Widget:
    realm, draft = desk.realm, desk.office.draft
    posts = [
        post
        for it in desk.castles
        for post in (Post(it.id), Post(it.id, True))
        if realm.exists(post)
    ]
    if not posts:
        return Place(
            Text(
                _("Your house has no castle. Take a stronghold, or win its lord over."), theme.STORY
            )
        )
    if draft.alliance not in alliances.open_to(realm, desk.house.id):
        draft.alliance = 0
    origin = draft.origin if draft.origin in posts else None
    origin = origin or max(posts, key=lambda it: (it != draft.target, total(realm.troops_at(it))))
    choosers, host = _troops(desk, origin)
    left = panel(
        "host",
        [*_errands(desk), heading(_("From")), _origins(desk, posts, origin), *choosers],
        width=SIDE_WIDTH + 20,
    )
    is_ready = not desk.campaign.check(host)
    send = button(
        "send",
        labelled("host", _("Send the host"), usable=is_ready),
        partial(_send, desk, host) if is_ready else None,
        key="Enter",
        main=True,
    )
    right = panel(
        "plan",
        _plan(desk, host) if draft.target else [],
        width=SIDE_WIDTH,
        foot=[hindrance(desk, host), send],
    )
    return Row([left, panel("targets", targets(desk, host)), right], gap=8)


def _send(desk: RealmDesk, host: SendHost) -> None:
    desk.do(host)
    desk.enter(Room.MARCHES)


def _errands(desk: RealmDesk) -> list[Widget]:
    def choose(errand: Errand) -> None:
        if Errand.HOLD in (errand, draft.errand) and errand is not draft.errand:
            draft.target = None
        draft.errand, draft.alliance = errand, 0

    draft = desk.office.draft
    buttons = [
        button(
            f"errand {it}",
            _(words),
            partial(choose, it),
            lit=it is draft.errand,
            grow=True,
            pad=(2, 4),
        )
        for it, words in ERRANDS.items()
    ]
    return [Row(buttons, gap=4), aside(_(_ABOUT[draft.errand]))]


def _origins(desk: RealmDesk, posts: list[Post], chosen: Post) -> Widget:
    def choose(post: Post) -> None:
        desk.office.draft.origin, desk.office.draft.amounts = post, {}

    def option(post: Post) -> Widget:
        name = names.square_name(desk.realm, desk.realm.strongholds[post.stronghold].at)
        words = Text(
            f"{name} ({number(total(desk.realm.troops_at(post)))})",
            theme.Type(13, bold=True),
            wrap=False,
        )
        face = Row([emblem("outpost", 16) if post.outpost else None, words], gap=3)
        return button(
            f"from {post.stronghold} {post.outpost}",
            face,
            partial(choose, post),
            lit=post == chosen,
            pad=(7, 3),
        )

    return Wrapped([*map(option, posts)], gap=4)


def _troops(desk: RealmDesk, origin: Post) -> tuple[list[Widget], SendHost]:
    """To begin with it takes as many as a host can, in the shares that are there."""
    lore, draft = desk.realm.lore, desk.office.draft
    there, troops, lines = desk.realm.troops_at(origin), {}, list[Widget]()
    whole = max(total(there), lore.hosts.largest)
    for kind, troop in ((kind, it) for kind, it in lore.troops.items() if there.get(kind)):
        usual = there[kind] * lore.hosts.largest // whole
        chooser, troops[kind] = picker(
            draft.amounts,
            f"men {kind}",
            min(there[kind], lore.hosts.largest),
            usual,
            _STEP,
            width=130,
        )
        lines.append(
            Row(
                [
                    Place(emblem(troop.art, 30)),
                    Column([Text(_(troop.name), theme.SMALL), chooser], -2),
                ],
                gap=8,
            )
        )
    count = _("{men} men, of at most {most}").format(
        men=number(total(troops)), most=number(lore.hosts.largest)
    )
    lines = [
        heading(count),
        *(lines or [aside(_("There are no troops here. Train some in the castle."))]),
    ]
    hours = delay = 0
    if draft.errand is Errand.HOLD:
        chooser, hours = picker(
            draft.amounts, "hours", lore.hosts.longest_hours, _USUAL_HOURS, least=1, width=168
        )
        lines += [heading(_("Hours of holding")), chooser]
    elif not draft.alliance:
        chooser, delay = picker(draft.amounts, "delay", lore.hosts.longest_hours, 0, width=168)
        lines += [
            heading(_("Hours to wait before leaving")),
            chooser,
            aside(_("Waiting gives allies from farther off time to join.")),
        ]
    return lines, SendHost(
        origin, draft.target or origin, draft.errand, troops, hours, delay, draft.alliance
    )


def _plan(desk: RealmDesk, host: SendHost) -> list[Widget | None]:
    def need(label: str, words: str, is_met: bool) -> Widget:
        return fact(label, Text(words, theme.STRONG.tinted(theme.INK if is_met else theme.BAD), 1))

    realm, house = desk.realm, desk.house.id
    title = Text(names.capital(post_name(realm, host.target)), theme.Type(17, bold=True))
    if not (total(host.troops) and (way := host.itinerary(realm, house))):
        return [title]
    arrives_at = max(way.arrives_at, realm.hosts[host.alliance].arrives_at if host.alliance else 0)
    food = realm.strongholds[host.origin.stronghold].castle.stock.get(Good.FOOD, 0)
    out, slots = len(realm.hosts_of(house)), plans.slots(realm, house)
    of = _("{amount} of {whole}")
    lines = [
        fact(_("March, each way"), span(way.march)),
        fact(_("Arrives"), moment(realm, arrives_at)),
        fact(_("Home again"), moment(realm, arrives_at + host.hours * 60 + way.march)),
        need(_("Food"), of.format(amount=number(way.food), whole=number(food)), way.food <= food),
        need(_("Host slot"), of.format(amount=out + 1, whole=slots), out < slots),
    ]
    if host.errand is Errand.HOLD:
        camp, there = (
            plans.camp_needed(realm, host.troops, host.hours),
            plans.camp_of(realm, host.target),
        )
        lines.append(
            need(_("War camp level needed"), of.format(amount=camp, whole=there), camp <= there)
        )
    if host.alliance:
        latest = alliances.latest_arrival(realm, host.alliance)
        lines.append(need(_("Must arrive by"), moment(realm, latest), way.arrives_at <= latest))
    allies = alliances.members(realm, host.alliance) if host.alliance else []
    odds = (
        []
        if host.errand is Errand.HOLD
        else odds_lines(desk, host.target, host.errand, allies, host)
    )
    return [title, Column(lines, gap=1), *odds]
