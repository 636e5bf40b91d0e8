"""The pages of the crown's buildings and of lairs."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType, Guild, Lair, Raids, Residents
from game.content.definitions.source import Source
from game.content.fields import TICKS_PER_SECOND
from game.text import _
from game.text.figures import Figures, distance, given, number, signed
from game.text.handbook.abilities import (
    prerequisite_sections,
    resistance_sections,
    trigger_sections,
)
from game.text.handbook.faiths import boon_section
from game.text.handbook.holdings import holding_sections
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import (
    building_address,
    duration,
    from_level,
    gold,
    span,
    unit_address,
    unit_links,
    weapon_figures,
)
from game.text.handbook.peoples import quarter_sections
from game.text.handbook.splendours import splendour_sections
from game.text.kingdom.abilities import modifier_figures


def building_pages(content: Content) -> Iterator[Page]:
    for kind, building in sorted(content.buildings.items(), key=lambda pair: _rank(pair[1])):
        if building.variant_of:
            continue
        if building.lair:
            sections = _lair_sections(content, building, building.lair)
        else:
            sections = _town_sections(content, building)
        boons = modifier_figures(content, building.modifiers)
        sections[1:1] = [
            boon_section(content, building),
            *prerequisite_sections(content, Source("buildings", kind)),
            Section(_("While it stands"), figures=boons),
            *trigger_sections(content, building.triggers),
            *quarter_sections(content, building),
            *resistance_sections(building),
        ]
        address, about = building_address(content, kind), _(building.description)
        yield Page(address, _(building.name), about, building.art, sections, has_portrait=True)


def _rank(building: BuildingType) -> tuple[bool, bool]:
    """The castle and the plain guilds come first, whichever file defines them."""
    return not building.seat, not building.guild or building.for_good


def _town_sections(content: Content, building: BuildingType) -> list[Section]:
    wares = [
        Link(Address(Chapter.ITEMS, key), from_level(content.items[key].shop_level))
        for key in (building.shop.wares if building.shop else ())
    ]
    research = [
        Link(Address(Chapter.RESEARCH, key), from_level(content.research[key].needs_level))
        for key in building.research
    ]
    residents = [_resident(content, each) for each in building.residents]
    sight = (_("Sight"), distance(building.sight))
    return [
        Section(figures=(*_price(building), *_strength(building), sight)),
        _levels(building),
        *(holding_sections(content, building.holding) if building.holding else ()),
        _hiring(content, building.guild) if building.guild else Section(),
        *splendour_sections(content, building),
        Section(_("Sells"), links=wares, converse=_("Sold at")),
        Section(_("Services"), figures=_services(building)),
        _alms(building.guild) if building.guild else Section(),
        Section(_("Research"), links=research, converse=_("Researched at")),
        Section(_("Keeps"), links=residents, converse=_("Lives at")),
    ]


def _price(building: BuildingType) -> Figures:
    first, seat_level = building.levels[0], building.needs_seat_level
    dearer = f"{signed(round(building.price_growth * 100 - 100))}%"
    return given(
        (_("Price"), first.price, gold(first.price)),
        (_("Each further one"), building.price_growth != 1, dearer),
        (_("Castle level needed"), seat_level > 1, number(seat_level)),
        (_("Income a minute"), first.income, gold(first.income)),
        (_("More for the first house"), first.per_house, gold(first.per_house)),
    )


def _strength(building: BuildingType) -> Figures:
    return (
        (_("Health"), number(building.levels[0].hp)),
        (_("Defence"), number(building.defence)),
        *weapon_figures(building.weapon),
        (_("Size, in tiles"), " × ".join(map(number, building.size))),
    )


def _levels(building: BuildingType) -> Section:
    levels = building.levels
    if len(levels) == 1:
        return Section()
    columns = {
        _("Level"): range(1, len(levels) + 1),
        _("Price"): [level.price for level in levels],
        _("Health"): [level.hp for level in levels],
        _("Income a minute"): [level.income for level in levels],
        _("More for the first house"): [level.per_house for level in levels],
        _("More places"): [level.more_places for level in levels],
        _("Teaches up to level"): [level.top_level for level in levels],
        _("Level of recruits"): [level.recruit_level for level in levels if building.seat],
    }
    shown = [
        (title, *(number(amount) if amount else "—" for amount in amounts))
        for title, amounts in columns.items()
        if any(amounts)
    ]
    return Section(_("Levels"), table=list(zip(*shown, strict=True)))


def _hiring(content: Content, guild: Guild) -> Section:
    return Section(
        _("Hires"),
        figures=((_("Room for heroes"), number(guild.capacity)),),
        links=[Link(unit_address(content, guild.hero), gold(guild.price))],
        converse=_("Hired at"),
    )


def _alms(guild: Guild) -> Section:
    note = _("At most once in {time}").format(time=duration(guild.alms_ticks))
    links = [Link(Address(Chapter.ITEMS, guild.alms), note)] if guild.alms else []
    return Section(_("Gives to a member who cannot pay"), links=links)


def _services(building: BuildingType) -> Figures:
    rows = list(given((_("A feast"), building.feast_price, gold(building.feast_price))))
    if lodging := building.lodging:
        rows += [(_("Beds"), number(lodging.rooms)), (_("A bed"), gold(lodging.price))]
        rows += [(_("Health regained a second"), number(lodging.hp_per_tick * TICKS_PER_SECOND))]
    if temple := building.temple:
        rows += [(_("Raising a hero"), gold(temple.price))]
        rows += [(_("More for each level"), gold(temple.price_per_level))]
    if trade := building.trade:
        rows += given((_("Least distance"), trade.least_distance, distance(trade.least_distance)))
        rows += [(_("Pay for a hundred tiles"), gold(trade.gold_per_hundred_tiles))]
        premium = f"{signed(trade.safe_trip_percent)}%"
        rows += given((_("For each safe trip in a row"), trade.safe_trip_percent, premium))
    if building.magic:
        rows += [(_("Spell range"), distance(building.magic.range))]
    return tuple(rows)


def _resident(content: Content, residents: Residents) -> Link:
    note = _("{counts}; replaced in {time}").format(
        counts=" / ".join(map(number, residents.counts)), time=duration(residents.replace_ticks)
    )
    return Link(unit_address(content, residents.unit), note)


def _lair_sections(content: Content, building: BuildingType, lair: Lair) -> list[Section]:
    prize = given(
        (_("Hoard"), lair.chest, gold(lair.chest)),
        (_("Experience"), lair.experience, number(lair.experience)),
    )
    breeding = given(
        (_("Most at once"), lair.capacity, number(lair.capacity)),
        (_("Breeds every"), lair.capacity, duration(lair.breed_ticks)),
        (_("Bands of defenders"), lair.sallies, " + ".join(map(number, lair.sallies))),
        (_("Sends a stray every"), lair.stray_seconds, span(lair.stray_seconds)),
    )
    brood = unit_links(content, lair.brood)
    return [
        Section(figures=_strength(building) + prize),
        Section(_("Brood"), figures=breeding, links=brood, converse=_("Bred at")),
        _raids(content, lair.raids) if lair.raids else Section(),
    ]


def _raids(content: Content, raids: Raids) -> Section:
    figures = (
        (_("The first leaves at"), span(raids.first_seconds)),
        (_("Then one every"), span(raids.every_seconds)),
        (_("Raiders at first"), number(min(raids.size, raids.largest))),
        (_("More each time"), signed(raids.growth)),
        (_("Raiders at most"), number(raids.largest)),
    )
    raiders = unit_links(content, raids.units)
    return Section(_("Raids"), figures=figures, links=raiders, converse=_("Raids from"))
