"""The handbook's chapter on the realm, written from its definitions."""

from collections.abc import Collection

from game.content.realm.catalogue import PRINCIPALS, Pace, PlaceKind, RealmContent, Role
from game.content.realm.level import Tale
from game.text import _
from game.text.figures import number, percent, signed
from game.text.handbook.castles import castle_pages
from game.text.handbook.page import Address, Chapter, Page, Section
from game.text.handbook.parts import times
from game.text.realm.names import encounter_about, hours

_Table = list[tuple[str, ...]]


def realm_pages(content: RealmContent) -> list[Page]:
    writers = _quest, _journeys, _land, _persuasion, _battles, _strongholds
    return [*(write(content) for write in writers), *castle_pages(content)]


def _page(key: str, art: str, title: str, about: str, *sections: Section) -> Page:
    return Page(Address(Chapter.REALM, key), title, about, art, list(sections))


def quest_lines(coming: Collection[Role] = PRINCIPALS) -> list[str]:
    """`coming` are the principals who could yet come home."""
    lines = [
        _("Free the Heir, whom only the Seer can persuade; or kill the Queen in battle; or both."),
        _("Then have the Prince at the home gate at nightfall, with the Heir if the Queen lives."),
    ]
    if Role.HEIR not in coming:
        lines = [
            _("No Heir can be brought home, so the Queen must be killed in battle."),
            _("Then have the Prince at the home gate at nightfall."),
        ]
    best = _("For the best ending, kill her and bring all four home, each with an artefact.")
    return lines + [best] * (len(coming) == len(PRINCIPALS))


def goal_lines(tale: Tale, coming: Collection[Role]) -> list[str]:
    if not tale.war_days:
        return quest_lines(coming)
    return [
        _("Take every great fortress from the Queen's side by the end of day {day}.").format(
            day=tale.war_days
        ),
        _("Build up your castles, and train troops in them."),
        _("Send a host, make it an alliance, and invite your fellows. No one host is enough."),
    ]


def _quest(content: RealmContent) -> Page:
    about = _("A few lords cross a frozen land, a day at a time. If the Prince dies, all is lost.")
    artefacts = [f"{_(it.name)}. {_(it.description)}" for it in content.artefacts.values()]
    blades = _(
        "Every lord also has a blade that bears his name, lying somewhere near his home. "
        "Anyone of yours can carry it. The watchers in towers tell where such things lie."
    )
    sections = Section(lines=quest_lines()), Section(_("Artefacts"), [*artefacts, blades])
    return _page("quest", "crown", _("The quest"), about, *sections)


def _journeys(content: RealmContent) -> Page:
    steps, vigour = content.steps, content.vigour
    about = _("Each lord has {hours} a day, and may begin a step with any time left.")

    def pace(it: Pace | None) -> str:
        return f"{hours(it.quarters)}, {it.toil + steps.usual_unit}" if it else "–"

    table: _Table = [(_("Who"), _("Favourite ground"), _("Mounted"), _("On foot"))]
    for who in (*content.roles.values(), *content.peoples.values()):
        gait = content.gaits[who.gait]
        ground = _(content.places[gait.favours].name)
        table.append((_(who.name), ground, pace(gait.mounted), pace(gait.on_foot)))
    how = _(
        "A step takes the time below and the ground's, which is nothing on favourite ground. "
        "It costs the energy below: less for the strong, more for the weak, and as much again "
        "for mist or a creature."
    )
    extras = (
        (_("A diagonal"), hours(steps.diagonal_quarters)),
        (_("Mist"), hours(steps.mist_quarters)),
        (_("A creature"), hours(steps.creature_quarters)),
        (_("Neither swift nor slow"), hours(steps.plodding_quarters)),
        (_("Slow"), hours(steps.slow_quarters)),
    )
    rest = (
        (_("Energy from a night"), number(vigour.night_energy)),
        (_("Energy from an unused hour"), number(4 * vigour.rest_energy)),
        (_("Too tired to move at"), number(vigour.spent)),
        (_("Morale lost to a step in mist"), number(steps.mist_morale)),
    )
    sections = Section(lines=[how], table=table), Section(_("Extra time"), figures=extras)
    about = about.format(hours=hours(content.day.quarters))
    return _page(
        "journeys", "road", _("Journeys"), about, *sections, Section(_("Rest"), figures=rest)
    )


def _land(content: RealmContent) -> Page:
    about = _("The ending of a square's name tells what it holds. Each dawn restocks the land.")
    endings = (" ".join(map(_, it.names)) for it in content.naming.endings)
    table: _Table = [(_("Place"), *endings)]
    table += [
        (
            f"{_(it.name)}, {hours(it.quarters)}",
            *(_(content.encounters[held].name) for held in it.holds),
        )
        for it in content.places.values()
        if it.holds and it.kind is not PlaceKind.BARRIER
    ]
    things = [f"{_(it.name)}. {encounter_about(it)}" for it in content.encounters.values()]
    tunnels = _(
        "Gates, palaces, pits and temples lead into tunnels. There a lord is safe from attack, "
        "but not from creatures."
    )
    sections = Section(table=table), Section(lines=things), Section(_("Tunnels"), [tunnels])
    return _page("land", "explore", _("The land"), about, *sections)


def _persuasion(content: RealmContent) -> Page:
    rules = content.persuasion
    about = _("Lords are won by character. One who is not won attacks.")
    sum_up = (
        (_("Each trait shared, but for swift and slow"), signed(1)),
        (_("Not loyal"), signed(rules.disloyal)),
        (_("Treacherous"), times(rules.treacherous_factor)),
        (_("The speaker is his liege"), signed(rules.liege)),
        (_("The speaker bears an artefact"), signed(rules.artefact)),
        (_("Needed"), number(rules.needed)),
    )
    gains = _(
        "A lord who is won brings his home, and rides the same day. The head of a house brings "
        "the house into your fellowship: its lords move by themselves until they are won too."
    )
    return _page("persuasion", "pledge", _("Persuasion"), about, Section("", [gains], sum_up))


def _battles(content: RealmContent) -> Page:
    about = _("Wherever two sides share a square, they fight at night.")
    lines = [
        _("Each lord picks an enemy and may strike in person. Then their armies trade blows."),
        _("A blow kills about an eighth of the striker's number; more, if he is stronger."),
        _("To lose over half at a blow is a rout. A lord with no men left may be slain."),
    ]
    table: _Table = [(_("Strength, when fresh"), _("Riders"), _("Warriors"))]
    table += [
        (
            _(it.name),
            *(
                number((content.vigour.start + own) // 2) if own else "–"
                for own in (it.riders, it.foot)
            ),
        )
        for it in content.peoples.values()
    ]
    return _page("battles", "slay", _("Night battles"), about, Section(lines=lines, table=table))


def _strongholds(content: RealmContent) -> Page:
    about = _("They admit only their own side, and fall when the last defender does.")
    table: _Table = [(_("Place"), _("Men gained in a night"), _("Defenders' losses cut by"))]
    table += [
        (_(it.name), number(it.stronghold.growth), percent(it.stronghold.cover))
        for it in content.places.values()
        if it.stronghold
    ]
    figures = (
        (_("A garrison grows to"), number(content.garrisons.most)),
        (_("Largest army"), number(content.garrisons.largest_army)),
    )
    return _page(
        "strongholds", "shield", _("Strongholds"), about, Section(figures=figures, table=table)
    )
