"""The screen for putting a host together: its origin, target, troops and costs."""

from dataclasses import replace
from functools import partial

from game.rules.realm.books import total
from game.rules.realm.councils.levies import cut_to, fed
from game.rules.realm.hosts import alliances
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.knowledge import KnownStronghold
from game.text import _, mark
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import ERRANDS
from game.ui.kit import theme
from game.ui.kit.controls import button, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.itinerary import itinerary_lines, misgiving
from game.ui.realm.office.papers import Draft, Room
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, hindrance, panel, picker
from game.ui.realm.office.targets import targets
from game.ui.realm.parts import emblem, labelled
from game.ui.realm.state import RealmUiState

_ABOUT = {
    MarchPurpose.ATTACK: mark(
        "It fights until one side is beaten, and takes the place if it wins."
    ),
    MarchPurpose.RAID: mark("It trades one round of blows, and makes off with goods."),
    MarchPurpose.HOLD: mark("It defends a castle of yours, or of a fellow or friend, for a time."),
}
_USUAL_HOURS, _STEP = 12, 10


def draft_host(ui: RealmUiState, draft: Draft) -> None:
    ui.office.draft = draft
    ui.enter(Room.MUSTER)


def door_words(ui: RealmUiState, known: KnownStronghold) -> str:
    return _("Open the castle") if known.house == ui.house.id else _("Send a host…")


def open_stronghold(ui: RealmUiState, known: KnownStronghold) -> None:
    if known.house == ui.house.id:
        ui.show_castle(known.id)
    else:
        is_close = known.house and ui.realm.are_close(ui.house.id, known.house)
        draft_host(
            ui,
            Draft(
                target=Post(known.id), errand=MarchPurpose.HOLD if is_close else MarchPurpose.ATTACK
            ),
        )


def muster_room(ui: RealmUiState) -> Widget:
    realm, draft = ui.realm, ui.office.draft
    posts = [
        post for it in ui.castles for post in (Post(it.id), Post(it.id, True)) if realm.exists(post)
    ]
    if not posts:
        return Place(
            Text(
                _("Your house has no castle. Take a stronghold, or win its lord over."), theme.STORY
            )
        )
    if draft.alliance not in alliances.open_to(realm, ui.house.id):
        draft.alliance = 0
    origin = draft.origin if draft.origin in posts else None
    origin = origin or max(posts, key=lambda it: (it != draft.target, total(realm.troops_at(it))))
    choosers, host = _troops(ui, origin)
    left = panel(
        "host",
        [*_errands(ui), heading(_("From")), _origins(ui, posts, origin), *choosers],
        width=SIDE_WIDTH + 20,
    )
    plan = itinerary_lines(ui, host) if draft.target else []
    right = panel("plan", plan, width=SIDE_WIDTH, foot=_sending(ui, host))
    places = panel(f"targets {draft.errand} {draft.alliance}", targets(ui, host))
    return Row([left, places, right], gap=8)


def _sending(ui: RealmUiState, host: SendHost) -> list[Widget | None]:
    """The send button. It must be pressed twice if the order carries a warning."""

    def send() -> None:
        if doubt and not is_asking:
            ui.office.confirming = repr(host)
        else:
            ui.do(host)
            ui.enter(Room.MARCHES)

    is_ready, is_asking = not ui.realm_game.check(host), ui.office.confirming == repr(host)
    doubt = misgiving(ui, host) if is_ready else ""
    face = labelled(
        "host", _("Sure? Click again") if is_asking else _("Send the host"), usable=is_ready
    )
    warning = Text(doubt, theme.STRONG.tinted(theme.BAD)) if doubt else hindrance(ui, host)
    return [warning, button("send", face, send if is_ready else None, key="Enter", main=True)]


def _errands(ui: RealmUiState) -> list[Widget]:
    def choose(errand: MarchPurpose) -> None:
        if MarchPurpose.HOLD in (errand, draft.errand) and errand is not draft.errand:
            draft.target = None
        draft.errand, draft.alliance = errand, 0

    draft = ui.office.draft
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


def _origins(ui: RealmUiState, posts: list[Post], chosen: Post) -> Widget:
    def choose(post: Post) -> None:
        ui.office.draft.origin, ui.office.draft.amounts = post, {}

    def option(post: Post) -> Widget:
        name = names.square_name(ui.realm, ui.realm.strongholds[post.stronghold].at)
        words = Text(
            f"{name} ({number(total(ui.realm.troops_at(post)))})",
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


def _troops(ui: RealmUiState, origin: Post) -> tuple[list[Widget], SendHost]:
    """The troop pickers and the resulting host. The default is as many as can go and be fed."""
    content, draft, there = ui.realm.content, ui.office.draft, ui.realm.troops_at(origin)
    timing, hours, delay = _timing(ui)
    full = SendHost(
        origin,
        draft.target or origin,
        draft.errand,
        cut_to(there, content.hosts.largest),
        hours,
        delay,
        draft.alliance,
    )
    usual = cut_to(full.troops, fed(ui.realm, ui.house.id, full))
    troops, lines = {}, list[Widget]()
    for kind, troop in ((kind, it) for kind, it in content.troops.items() if there.get(kind)):
        most = min(there[kind], content.hosts.largest)
        chooser, troops[kind] = picker(
            draft.amounts, f"men {kind}", most, usual[kind], _STEP, width=130
        )
        words = Column([Text(_(troop.name), theme.SMALL), chooser], -2)
        lines.append(Row([Place(emblem(troop.art, 30)), words], gap=8))
    count = _("{men} men, of at most {most}").format(
        men=number(total(troops)), most=number(content.hosts.largest)
    )
    lines = lines or [aside(_("There are no troops here. Train some in the castle."))]
    return [heading(count), *lines, *timing], replace(full, troops=troops)


def _timing(ui: RealmUiState) -> tuple[list[Widget], int, int]:
    """The timing widgets, and the chosen hours of holding and of delay."""
    draft, longest = ui.office.draft, ui.realm.content.hosts.longest_hours
    if draft.errand is MarchPurpose.HOLD:
        chooser, hours = picker(draft.amounts, "hours", longest, _USUAL_HOURS, least=1, width=168)
        return [heading(_("Hours of holding")), chooser], hours, 0
    if draft.alliance:
        return [], 0, 0
    chooser, delay = picker(draft.amounts, "delay", longest, 0, width=168)
    about = aside(_("Waiting gives allies from farther off time to join."))
    return [heading(_("Hours to wait before leaving")), chooser, about], 0, delay
