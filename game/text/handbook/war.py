"""The rules of heroes and of fighting. Figures stand apart from the prose, which holds none."""

from game.content.catalogue import Content
from game.content.definitions.units import BountyKind, Role
from game.text import _, mark
from game.text.figures import distance, number, percent, signed
from game.text.handbook.page import Link, Page, Section
from game.text.handbook.parts import duration, gold, unit_address, unit_links
from game.text.handbook.topic import see_topics, topic

_BOUNTIES = {
    BountyKind.EXPLORE: (mark("Explore"), mark("Reaching the place")),
    BountyKind.SLAY: (mark("Slay"), mark("The monster's death")),
    BountyKind.DESTROY: (mark("Destroy"), mark("The lair's fall")),
    BountyKind.GUARD: (mark("Guard"), mark("Standing the watch")),
    BountyKind.RALLY: (mark("Rally"), mark("Holding the ground")),
    BountyKind.FETCH: (mark("Fetch"), mark("Picking up the relic")),
}


def heroes(content: Content) -> Page:
    growth, loyalty = content.rules.growth, content.rules.loyalty
    about = _("You build, hire and post bounties. You never give a hero an order.")
    lines = [
        _(
            "A hero weighs everything that it could do, for reward, need and character and "
            "against danger and distance, and does the best. Its panel shows why."
        )
    ]
    rising = (
        (_("Highest level"), number(growth.top_level)),
        (_("Traits of each hero"), number(growth.traits)),
        (_("Health a level"), signed(growth.hp_per_level)),
        (_("Attack a level"), signed(growth.attack_per_level)),
    )
    fretting = _("A hero who has lost its guild, or is idle and poor, warns you and then leaves.")
    leaving = (
        (_("Warns after"), duration(loyalty.warning_ticks)),
        (_("Leaves after"), duration(loyalty.leaving_ticks)),
        (_("Poor below"), gold(loyalty.poor_below)),
    )
    sections = Section("", lines, rising), Section(_("Loyalty"), [fretting], leaving)
    return topic("heroes", "recruit", _("Free heroes"), about, *sections, see_topics("bounties"))


def bounties(content: Content) -> Page:
    rules = content.rules.bounties
    about = _("A bounty is how you tell heroes what you want. A right click posts or raises one.")
    lines = [
        _("The gold leaves the treasury at once. The living who fought or healed share it."),
        _("Calling a bounty off returns it, less a forfeit once a hero has set out."),
        _("A pittance, far below the usual price, puts heroes off."),
        _("If the monster slips out of sight, heroes go to where it was last seen, and search."),
        _("It can be offered to some guilds only. The others neither take it nor share in it."),
    ]
    figures = (
        (_("Forfeit"), percent(rules.forfeit_percent)),
        (_("A pittance is under"), percent(rules.pittance_percent)),
        (_("A watch lasts"), duration(rules.watch_ticks)),
        (_("Guards stay within"), distance(rules.watch_distance)),
    )
    table: list[tuple[str, ...]] = [(_("Bounty"), _("Won by"), _("Usual price"))]
    table += [(*map(_, _BOUNTIES[kind]), gold(price)) for kind, price in rules.usual.items()]
    sections = Section(table=table), Section("", lines, figures), see_topics("expeditions", "flags")
    return topic("bounties", "slay", _("Bounties"), about, *sections)


def expeditions(content: Content) -> Page:
    rules = content.rules.expeditions
    about = _("Heroes who take a bounty that is too much for one of them alone go together.")
    lines = [
        _("They sleep off wounds, buy potions, and muster at a banner on the way."),
        _(
            "They set out when all are ready and the odds are fair, or when their patience ends, "
            "and march at the pace of the slowest."
        ),
        _("If too few have come by then, they give up and tell you. A higher bounty draws more."),
        _("Before you post, a forecast counts those who are likely to join once they are free."),
        _("No one musters against a monster that is raiding, or near the town."),
    ]
    figures = (
        (_("They wait"), duration(rules.muster_ticks)),
        (_("They rest below health"), percent(rules.rested_percent)),
    )
    sections = Section("", lines, figures), see_topics("bounties", "flags")
    return topic("expeditions", "expedition", _("Expeditions"), about, *sections)


def flags(content: Content) -> Page:
    away, rally, herald = content.rules.keep_away, content.rules.bounties, content.rules.heralds
    about = _(
        "While a fight goes on you can still sway it. All of it is paid for, and none is an order."
    )
    warning = [
        _(
            "It takes points off all that a hero might do in its ring. Those who heed it break off "
            "the fight, walk out and go round, and their expedition waits."
        ),
        _("The timid, the wounded and the loyal heed it soonest. A rich bounty may outweigh it."),
        _("They share its gold when it comes down. If no one heeded it, you get the gold back."),
    ]
    warning_figures = (
        (_("Usual price"), gold(away.usual)),
        (_("Radius"), distance(away.radius)),
        (_("Lasts"), duration(away.ticks)),
    )
    holding = _(
        "Heroes take it as they would a bounty. They gather in its ring, fight what enters it, "
        "and share the gold once the ground has been held."
    )
    holding_figures = (
        (_("Usual price"), gold(rally.usual_price(BountyKind.RALLY))),
        (_("Radius"), distance(rally.rally_radius)),
        (_("Lasts"), duration(rally.rally_ticks)),
    )
    following = _(
        "Hire him in the panel of a bounty on an enemy, or of a rally flag. He keeps behind the "
        "line, and you can cast spells round him while he lives. He leaves when it is over."
    )
    following_figures = (
        (_("Price"), gold(herald.price)),
        (_("Spell range"), distance(herald.spell_range)),
    )
    heralds = unit_links(content, content.units_with(Role.HERALD))
    sections = (
        Section(_("Keep-away flag"), warning, warning_figures),
        Section(_("Rally flag"), [holding], holding_figures),
        Section(_("Herald"), [following], following_figures, links=heralds, converse=_("See also")),
        see_topics("bounties", "expeditions"),
    )
    return topic("flags", "keep_away", _("Flags and heralds"), about, *sections)


def bosses(content: Content) -> Page:
    about = _("No hero hunts a boss unpaid, and strength alone will not bring one down.")
    lines = [
        _(
            "A red ring that fills is a great attack. Seasoned and cautious heroes step out of it "
            "in time. Bold novices do not, unless you hasten them."
        ),
        _("If a boss raises a totem or lays eggs, put a bounty on each."),
        _("If it chants, aims or heals, strike it with a harmful spell. Send a herald for that."),
        _(
            "If it harms everyone in a wide ring, plant a keep-away flag on it. Fit heroes wait "
            "outside, so take the flag down when the danger is over."
        ),
        _("A boss that is left alone heals, and must be fought afresh."),
    ]
    figures = ((_("It begins to heal after"), duration(content.rules.combat.recovery_ticks)),)
    known = (kind for kind, it in content.units.items() if it.boss and not it.variant_of)
    links = [Link(unit_address(content, it)) for it in known]
    sections = (
        Section("", lines, figures),
        Section(_("Bosses"), links=links, converse=_("See also")),
    )
    return topic(
        "bosses", "boss", _("Bosses"), about, *sections, see_topics("combat", "expeditions")
    )


def combat(content: Content) -> Page:
    rules, drink = content.rules.combat, content.rules.shopping.drink_below_percent
    about = _("A blow does attack less defence, but always some part of the attack.")
    lines = [
        _("Heroes use skills and potions by themselves, and run when a fight goes badly."),
        _(
            "Only so many can reach one foe; the rest go for another, or wait. A hero with a "
            "bounty on a monster in the fight passes the others by."
        ),
        _(
            "Lairs breed monsters, send strays to lurk by your tills, and pour out defenders "
            "when struck. A horn warns of each raid before it leaves."
        ),
    ]
    figures = (
        (_("Least damage, of attack"), percent(rules.least_damage_percent)),
        (_("A blow every"), duration(rules.blow_ticks)),
        (_("Potions below health"), percent(drink)),
        (_("Warning of a raid"), duration(rules.muster_ticks)),
    )
    sections = (
        Section("", lines, figures),
        see_topics("fights", "bosses", "threats", "walls", "difficulty"),
    )
    return topic("combat", "weapon", _("Combat"), about, *sections)
