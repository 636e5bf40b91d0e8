"""The rules of gold and of the town. Figures stand apart from the prose, which holds none."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role
from game.text import _
from game.text.figures import distance, number, percent
from game.text.handbook.page import Page, Section
from game.text.handbook.parts import duration, gold, span, unit_links
from game.text.handbook.topic import buildings_with, see_topics, topic


def tills(content: Content) -> Page:
    def income(building: BuildingType) -> str:
        amount = building.levels[0].income
        return _("{gold} a minute").format(gold=gold(amount)) if amount else ""

    taxes = content.rules.taxes
    about = _("Gold goes round: you pay heroes, they spend it in town, and your share comes home.")
    lines = [
        _("The crown takes a share of all that heroes spend and loot."),
        _(
            "That share, rents and income wait in each building's till, and you cannot spend "
            "them yet. What a full till cannot hold is lost, and so is the till of a building "
            "that falls."
        ),
    ]
    figures = (
        (_("The crown's share"), percent(taxes.share_percent)),
        (_("A till holds"), gold(taxes.till_capacity)),
    )
    sections = Section("", lines, figures), buildings_with(content, income)
    return topic("gold", "coin", _("Gold and tills"), about, *sections, see_topics("collectors"))


def collectors(content: Content) -> Page:
    taxes = content.rules.taxes
    about = _("A collector walks to the fullest till, and carries its gold to his own door.")
    lines = [
        _("Only then can you spend it. If he is killed, his load is left for the heroes."),
        _("After he has fled from a monster, he stays at home for a while."),
        _(
            "Carriers shun a place where one of them fled or died, until someone sees it clear. "
            "A bounty there opens the road soonest."
        ),
    ]
    figures = (
        (_("He carries"), gold(taxes.load)),
        (_("His rounds reach"), distance(taxes.home_range)),
        (_("Shunned after a fright"), duration(taxes.fright_ticks)),
        (_("Shunned after a death"), duration(taxes.mourning_ticks)),
    )
    rows = [(_(it.name), gold(it.threshold), distance(it.caution)) for it in taxes.policies]
    table: list[tuple[str, ...]] = [(_("Policy"), _("Collect from"), _("Flee at")), *rows]
    people = unit_links(content, content.units_with(Role.COLLECTOR))
    sections = (
        Section("", lines, figures),
        Section(_("Tax policies"), table=table if rows else []),
        Section(_("See also"), links=people, converse=_("See also")),
    )
    return topic("collectors", "sack", _("Collectors"), about, *sections)


def trade(content: Content) -> Page:
    def terms(building: BuildingType) -> str:
        pay = building.trade.gold_per_hundred_tiles if building.trade else 0
        return _("{gold} for a hundred tiles").format(gold=gold(pay)) if pay else ""

    about = _("A caravan walks from its post to the castle and back. Longer trips earn more.")
    lines = [
        _("Its pay goes into the post's till, which a collector must still fetch."),
        _("Roads speed it. A monster drives it to the nearer end of its way."),
        _("A caravan that is killed loses what it was owed, and is replaced in time."),
    ]
    sections = Section("", lines), buildings_with(content, terms), see_topics("collectors")
    return topic("trade", "mule", _("Trade"), about, *sections)


def works(content: Content) -> Page:
    rules = content.rules.works
    about = _("Buildings need seen, clear, dry ground, and a lane between them.")
    lines = [
        _(
            "The crew does its jobs in the order of the Works list, and passes over any with a "
            "monster beside it. Repairs list themselves."
        ),
        _("Cancelling a job returns its whole price."),
        _(
            "In some missions the land changes. Out of sight it is shown as it was last seen. A "
            "building falls with its ground, and unfinished work there is refunded."
        ),
    ]
    figures = (
        (_("Demolishing returns"), percent(rules.demolition_percent)),
        (_("A tile of road"), gold(rules.road_price)),
        (_("Speed on a road"), percent(content.terrain[rules.road_terrain].pace * 100)),
    )
    sections = Section("", lines, figures), see_topics("walls")
    return topic("works", "hammer", _("Building and roads"), about, *sections)


def walls(content: Content) -> Page:
    about = _("Raiders walk round a wall if they can, and otherwise break through.")
    lines = [
        _("A wall is dragged out, and paid for by the piece."),
        _("It gets a gate where it crosses a road, and wherever it would shut land off."),
        _("Your people pass through gates and monsters do not. Arrows fly over both ways."),
    ]
    pieces = buildings_with(content, lambda it: gold(it.levels[0].price) if it.wall else "")
    return topic("walls", "shield", _("Walls"), about, Section("", lines), pieces)


def spell_range(content: Content) -> Page:
    about = _("The crown's spells cost gold, and reach only so far from certain buildings.")
    lines = [
        _(
            "A building that relays spells gives its range only while it stands within the range "
            "of another. Several can form a chain."
        ),
        _("The Spell range layer of the map shows where you can cast."),
    ]

    def reach(building: BuildingType) -> str:
        if not building.magic:
            return ""
        length = distance(building.magic.range)
        return _("{range}, as a relay").format(range=length) if building.magic.relays else length

    sections = Section("", lines), buildings_with(content, reach)
    return topic("spell range", "wand", _("Spell range"), about, *sections)


def luck(content: Content) -> Page:
    rules = content.rules.fortunes
    about = _("In most missions, a random event befalls the kingdom every few minutes.")
    figures = (
        (_("The first comes at"), span(rules.first_seconds)),
        (_("Kinds of event"), number(sum(it.weight > 0 for it in content.fortunes.values()))),
        (_("Shortest gap"), span(rules.least_gap_seconds)),
        (_("Longest gap"), span(rules.most_gap_seconds)),
    )
    return topic("luck", "clover", _("Turns of fortune"), about, Section(figures=figures))
