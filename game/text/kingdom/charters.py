"""A charter's terms in figures."""

from game.content.catalogue import Content
from game.content.definitions.charters import Charter
from game.content.definitions.modifiers import Group
from game.content.fields import TICKS_PER_SECOND
from game.text import _
from game.text.figures import Figures, clock, given, number, percent, title
from game.text.kingdom.abilities import modifier_figures, trigger_summary


def charter_figures(content: Content, charter: Charter) -> Figures:
    upkeep, brings, takings = charter.upkeep, charter.brings, charter.takings_percent
    rows = [
        *given(
            (_("The treasury gains"), charter.gift, number(charter.gift)),
            (_("Each load is worth"), takings != 100, percent(takings)),
            (
                _("Tills grow each minute by"),
                charter.interest_percent,
                percent(charter.interest_percent),
            ),
            (_("Raids that each lair skips"), charter.skips_raids, number(charter.skips_raids)),
            (_("Shuts out"), charter.forbids, _names(content, charter.forbids)),
        )
    ]
    if upkeep:
        whom = f" ({_names(content, upkeep.per)})" if upkeep.per else ""
        rows.append((_("Upkeep a minute") + whom, number(upkeep.gold)))
    if brings and brings.every_seconds:
        often = _("every {time}").format(time=clock(brings.every_seconds * TICKS_PER_SECOND))
        rows.append((_(content.fortunes[brings.fortune].name), often))
    return (
        *rows,
        *modifier_figures(content, charter.modifiers),
        *trigger_summary(content, charter.triggers),
    )


def _names(content: Content, kinds: tuple[str, ...]) -> str:
    groups = {str(Group.HEROES): _("Heroes"), str(Group.SPELLS): _("Spells")}
    return ", ".join(groups.get(it) or title(content, it) for it in kinds)
