"""A boon's figures."""

from game.content.catalogue import Content
from game.content.definitions.boons import Boon
from game.text import _
from game.text.figures import Figures, clock, distance, given, number, percent, seconds


def boon_figures(content: Content, boon: Boon) -> Figures:
    rows: Figures = ()
    if gleanings := boon.gleanings:
        rows += ((_("The till's share"), percent(gleanings.percent)),)
        rows += ((_("Radius"), distance(gleanings.radius)),)
    if pelts := boon.pelts:
        rows += ((_("A pelt, of the loot"), percent(pelts.percent)),)
        rows += ((_("From the castle, at least"), distance(pelts.beyond)),)
    if shine := boon.shine:
        rows += (_("Least gold"), number(shine.gold)), (_("Radius"), distance(shine.radius))
        rows += given((_("Health regained a second"), shine.heals, number(shine.heals)))
    if boon.cloak:
        rows += ((_("Status"), _(content.statuses[boon.cloak].name)),)
    if bolts := boon.bolts:
        rows += given((_("Attack"), bolts.effect.attack, number(bolts.effect.attack)))
        rows += (_("Range"), distance(bolts.reach)), (_("Gold for a bolt"), number(bolts.gold))
        rows += ((_("Ready again in"), seconds(bolts.every_ticks)),)
    if risen := boon.revenants:
        rows += ((_("Each stays for"), clock(risen.ticks)),)
    return rows
