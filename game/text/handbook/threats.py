"""The rules of raids and waves: their warnings, and calling one early."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import UnitType
from game.text import _
from game.text.figures import distance
from game.text.handbook.page import Page, Section
from game.text.handbook.parts import duration, gold, span
from game.text.handbook.topic import see_topics, topic


def raids_and_waves(content: Content) -> Page:
    rules = content.rules.threats
    about = _("Lairs send raids, and the mission sends waves. None comes unannounced.")
    shown = _(
        "The top bar and the Known threats layer show where each comes from, who is in it, when "
        "it sets out, and its strength against that of the heroes, towers and guards at home."
    )
    warning = (
        (_("Warning of a raid"), duration(content.rules.combat.muster_ticks)),
        (_("Home reaches"), distance(rules.home_distance)),
    )
    watching = _(
        "Each lookout on the side that a band comes from gives earlier word of it. Without one, "
        "all that you learn of a raid from an unseen lair is its horn."
    )
    kinds: list[BuildingType | UnitType] = [*content.buildings.values(), *content.units.values()]
    lookouts = (
        *((_(it.name), span(it.lookout_seconds)) for it in kinds if it.lookout_seconds),
        (_("All together, at most"), span(rules.most_lookout_seconds)),
        (_("Nearer than the castle by"), distance(rules.lookout_distance)),
    )
    calling = [
        _("You can call the next wave early. The prize is paid once it is beaten."),
        _("A wave is beaten when all in it are dead or have run. A last stand ends with its last."),
    ]
    prizes = (
        (_("A called wave comes in"), duration(rules.call_ticks)),
        (_("For each minute gained"), gold(rules.prize_per_minute)),
        (_("Greatest prize"), gold(rules.most_prize)),
    )
    sections = (
        Section("", [shown], warning),
        Section(_("Lookouts"), [watching], lookouts),
        Section(_("Calling a wave"), calling, prizes),
        see_topics("combat", "walls"),
    )
    return topic("threats", "wave", _("Raids and waves"), about, *sections)
