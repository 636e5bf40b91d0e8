"""How an attack by some hosts is likely to go."""

from game.rules.realm.hosts import companies
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import Errand, Host, Post
from game.rules.realm.queries.forecasts import defenders, forecast
from game.rules.realm.sight import intelligence
from game.text import _
from game.text.figures import number, percent
from game.text.realm import names
from game.ui.kit import theme
from game.ui.kit.controls import fact, heading
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.desk import RealmDesk
from game.ui.realm.office.pieces import aside


def odds_lines(
    desk: RealmDesk, target: Post, errand: Errand, hosts: list[Host], unsent: SendHost | None = None
) -> list[Widget]:
    realm, house = desk.realm, desk.house
    if not (known := intelligence(realm, house.id, target.stronghold)):
        return [aside(_("You know nothing of its defenders."))]
    ours = [companies.marching_company(realm, it, house.fellowship).fighter for it in hosts]
    armies = [it.troops for it in hosts]
    if unsent and (way := unsent.itinerary(realm, house.id)):
        people = realm.strongholds[unsent.origin.stronghold].people
        ours.append(companies.attacker(realm, house.id, people, unsent.troops, way.march))
        armies.append(unsent.troops)
    breach, is_a_raid = companies.breach(realm, armies), errand is Errand.RAID
    odds = forecast(
        realm, ours, defenders(realm, known, outpost=target.outpost), breach, is_a_raid=is_a_raid
    )
    colour = theme.GOOD if odds.success > 0.8 else theme.GOLD if odds.success > 0.3 else theme.BAD
    cover = 0 if target.outpost else round(known.cover * (1 - breach))
    figures = [
        fact(_("Men, against defenders"), f"{number(odds.own_men)} : {number(odds.enemy_men)}"),
        fact(_("Defenders' losses cut by"), percent(cover)),
        fact(_("Likely losses"), number(odds.own_losses)),
        fact(_("Chance of success"), Text(names.chance(odds.success), theme.SUM.tinted(colour))),
    ]
    note = _("As it was seen on day {day}. It may have grown, and help may come to it.")
    return [
        heading(_("If it comes to battle")),
        Column(figures, gap=1),
        aside(note.format(day=known.turn // 2)),
    ]
