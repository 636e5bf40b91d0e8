"""The preview of a host's costs and risks, shown before it is sent."""

from game.content.realm.castles import Good
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import total
from game.rules.realm.hosts import alliances, plans
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import MarchPurpose
from game.rules.realm.queries.marches import Whose
from game.text import _
from game.text.figures import number
from game.text.realm import names
from game.text.realm.letters import post_name
from game.text.realm.times import moment, span
from game.ui.kit import theme
from game.ui.kit.controls import fact
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.odds import odds_lines
from game.ui.realm.state import RealmUiState


def itinerary_lines(ui: RealmUiState, host: SendHost) -> list[Widget | None]:
    def need(label: str, words: str, is_met: bool) -> Widget:
        return fact(label, Text(words, theme.STRONG.tinted(theme.INK if is_met else theme.BAD), 1))

    realm, house = ui.realm, ui.house.id
    title = Text(names.capital(post_name(realm, host.target)), theme.Type(17, bold=True))
    if not (total(host.troops) and (way := host.itinerary(realm, house))):
        return [title]
    arrives_at = max(way.arrives_at, realm.hosts[host.alliance].arrives_at if host.alliance else 0)
    food = realm.strongholds[host.origin.stronghold].castle.stock.get(Good.FOOD, 0)
    out, slots = len(realm.hosts_of(house)), plans.slots(realm, house)
    of = _("{amount} of {whole}")
    lines = [
        fact(_("March, each way"), span(way.march)),
        fact(_("Arrives"), moment(arrives_at)),
        fact(_("Home again"), moment(arrives_at + host.hours * MINUTES_PER_HOUR + way.march)),
        need(_("Food"), of.format(amount=number(way.food), whole=number(food)), way.food <= food),
        need(_("Host slot"), of.format(amount=out + 1, whole=slots), out < slots),
    ]
    if host.errand is MarchPurpose.HOLD:
        camp, there = (
            plans.camp_needed(realm, host.troops, host.hours),
            plans.camp_of(realm, host.target),
        )
        lines.append(
            need(_("War camp level needed"), of.format(amount=camp, whole=there), camp <= there)
        )
    if latest := _deadline(ui, host):
        lines.append(need(_("Must arrive by"), moment(latest), way.arrives_at <= latest))
    allies = alliances.members(realm, host.alliance) if host.alliance else []
    odds = (
        []
        if host.errand is MarchPurpose.HOLD
        else odds_lines(ui, host.target, host.errand, allies, host)
    )
    return [title, Column(lines, gap=1), *odds]


def _deadline(ui: RealmUiState, host: SendHost) -> int:
    """The minute by which a host must arrive to join its alliance or meet a known attack, or 0."""
    if host.errand is not MarchPurpose.HOLD:
        return alliances.latest_arrival(ui.realm, host.alliance) if host.alliance else 0
    pleas = (it for it in ui.realm.pleas.values() if (it.to, it.post) == (ui.house.id, host.target))
    attacks = (
        it for it in ui.outlook.marches if (it.whose, it.target) == (Whose.ENEMY, host.target)
    )
    return min([*(it.needed_at for it in pleas), *(it.times[0][1] for it in attacks)], default=0)


def misgiving(ui: RealmUiState, host: SendHost) -> str:
    """A warning about an order that is allowed but may be a mistake, or an empty string."""
    realm, house = ui.realm, ui.house
    if host.errand is MarchPurpose.HOLD:
        way, latest = host.itinerary(realm, house.id), _deadline(ui, host)
        return _("It would arrive after the attack.") * bool(way and 0 < latest < way.arrives_at)
    known = ui.realm_game.knowledge.strongholds.get(host.target.stronghold)
    warnings = (
        _("This will end your friendship.") * bool(known and known.house in house.friends),
        _("Your own host there will fight against you.")
        * any(it.house == house.id for it in plans.guests(realm, host.target)),
    )
    return " ".join(filter(None, warnings))
