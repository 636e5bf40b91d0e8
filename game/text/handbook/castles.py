"""The handbook's pages on a realm's castles, hosts and states, written from its definitions."""

from game.content.realm.castles import along, at_level
from game.content.realm.catalogue import RealmContent
from game.text import _
from game.text.figures import number, percent
from game.text.handbook.page import Address, Chapter, Page, Section
from game.text.realm.castles import technology_lines
from game.text.realm.times import span, whole_hours

_Table = list[tuple[str, ...]]


def castle_pages(content: RealmContent) -> list[Page]:
    return [write(content) for write in (_castles, _research, _hosts, _alliances, _states)]


def _page(key: str, art: str, title: str, about: str, *sections: Section) -> Page:
    return Page(Address(Chapter.REALM, key), title, about, art, list(sections))


def _castles(content: RealmContent) -> Page:
    rules = content.castles
    about = _("Every stronghold has one. Goods come each hour, until their store is full.")
    lines = [
        _(
            "An upgrade needs goods and a free worker. Others wait in a queue, and pay when they "
            "begin."
        ),
        _(
            "Finishing at once costs {gold} gold a minute. Cancelling gives {share} of the goods "
            "back."
        ).format(gold=rules.gold_a_minute, share=percent(rules.refund)),
    ]
    buildings: _Table = [
        (_("Buildings"), _("Without research"), _("Top level"), _("Its cost"), _("Its time"))
    ]
    buildings += [
        (
            _(it.name),
            number(it.cap),
            number(top),
            number(along(it.cost, top)),
            span(it.minutes_of(top)),
        )
        for it, top in ((it, content.top_levels[name]) for name, it in content.buildings.items())
    ]
    levels: _Table = [(_("Level"), _("Goods an hour"), _("A store holds"))]
    levels += [
        (
            number(level),
            number(at_level(rules.yields, level)),
            number(at_level(rules.stores, level)),
        )
        for level in range(1, max(len(rules.yields), len(rules.stores)) + 1)
    ]
    what = [f"{_(it.name)}. {_(it.description)}" for it in content.buildings.values()]
    sections = (
        Section(lines=lines),
        Section(_("Buildings"), what, table=buildings),
        Section(table=levels),
    )
    return _page("castles", "hammer", _("Castles"), about, *sections)


def _research(content: RealmContent) -> Page:
    about = _("A house studies one technology at a time, and it serves all its castles.")
    needs = _("Library {level}")
    lines = [
        " ".join(
            [f"{_(it.name)} ({needs.format(level=it.library)}).", *technology_lines(content, it)]
        )
        for it in content.research.values()
    ]
    return _page("technologies", "research", _("Technologies"), about, Section(lines=lines))


def _hosts(content: RealmContent) -> Page:
    rules = content.hosts
    about = _("Troops that march by the clock without a lord: to attack, to raid, or to hold.")
    table: _Table = [(_("Troops"), _("A square takes"), _("Consumption"), _("Loot"))]
    table += [
        (_(it.name), span(it.minutes_a_square), number(it.consumption), number(it.carries))
        for it in content.troops.values()
    ]
    lines = [
        _(
            "A host eats {share} of its consumption each hour, and loads it all before it leaves."
        ).format(share=percent(rules.food_an_hour)),
        _("To hold, it needs a War camp there if its stay eats over {food} food.").format(
            food=number(rules.camp_free_food + rules.camp_food)
        ),
        _(
            "Its owner or the castle's can recall it. If you attack where it holds, it fights "
            "against you."
        ),
        _("{men} sappers cut the walls' cover by {share}.").format(
            men=number(rules.breachers), share=percent(rules.breach)
        ),
    ]
    figures = (
        (_("Most men in a host"), number(rules.largest)),
        (_("Hosts at once, without research"), number(rules.slots)),
        (_("Most hosts holding at one place"), number(rules.most_holding)),
        (_("Warning of an attack"), whole_hours(rules.warning_hours)),
        (_("More for each level of Watchtower"), whole_hours(rules.watchtower_hours)),
    )
    return _page("hosts", "expedition", _("Hosts"), about, Section("", lines, figures, table))


def _alliances(content: RealmContent) -> Page:
    rules = content.hosts
    about = _(
        "Send an attack, make it an alliance, and invite others. All arrive together, and fight "
        "one battle."
    )
    lines = [
        _(
            "It arrives with its slowest host. One that would delay it by over {share} of the "
            "time left cannot join."
        ).format(share=percent(rules.longest_delay)),
        _("A friend can only be the first to join, and then no one else can."),
        _("Anyone can leave. If the founding host does, all return."),
        _(
            "Each house fights with its own research. The loot, the points and any conquest go to "
            "the leader."
        ),
        _("A computer house brings at most {share} of the founding host's men.").format(
            share=percent(content.councils.matches)
        ),
    ]
    figures = (
        (_("Most hosts, with fellows"), number(rules.most_allied)),
        (_("Most hosts of a house alone"), number(rules.most_alone)),
    )
    return _page("alliances", "horn", _("Alliances"), about, Section("", lines, figures))


def _states(content: RealmContent) -> Page:
    rules = content.bonds
    about = _("A fellowship of houses is a state, with a treasury.")
    lines = [
        _(
            "A state owns a region by holding its chief city. Each castle there then pays the "
            "treasury, at no cost to itself."
        ),
        _(
            "It pays what its Lumber mill, Quarry and Mine yield, and a gold for each {count} of "
            "its levels. A castle of no house counts as level {level} in everything."
        ).format(count=rules.levels_a_gold, level=rules.free_level),
        _("The head of the state sets wages and dues, and raises the regions' buildings."),
    ]
    figures = (
        (_("Goodwill for a friendship"), number(rules.friendship)),
        (_("Goodwill to join a fellowship"), number(rules.fellowship)),
        (_("Goodwill from a battle side by side"), number(rules.for_help)),
        (_("Gold for 1 goodwill"), number(rules.gold_a_goodwill)),
    )
    return _page("states", "ledger", _("States and friends"), about, Section("", lines, figures))
