"""The rules of winning and losing a mission."""

from game.content.catalogue import Content
from game.text import _
from game.text.figures import percent, signed
from game.text.handbook.page import Page, Section
from game.text.handbook.parts import gold, span
from game.text.handbook.topic import see_topics, topic


def victory(content: Content) -> Page:
    about = _(
        "A mission is won when its goals are met, and lost when one fails or the castle falls."
    )
    plans = _(
        "Some missions offer several plans. You need not choose: finish any one of them, "
        "and the goals that they share."
    )
    marks = _(
        "A victory earns a mark for the goal, one for losing few heroes, and one for losing "
        "no building. None is for speed."
    )
    changes = _(
        "A story may set new goals as it goes. An optional one is not needed for victory, "
        "and its failure loses nothing."
    )
    sections = Section("", [changes]), Section(_("Plans"), [plans]), Section(_("Marks"), [marks])
    return topic("victory", "crown", _("Victory"), about, *sections, see_topics("setbacks"))


def audiences(content: Content) -> Page:
    about = _("People come to speak with the crown, and some want an answer.")
    waiting = _(
        "The game waits until you have read a line or answered it. Enter reads on, and a number "
        "gives that answer. A price beside an answer is paid from the treasury at once."
    )
    timed = _(
        "A speaker with a bar beneath does not stop the game, and takes the answer that is shown "
        "if you give none in time."
    )
    kept = _("The chronicle keeps all that was said. In a campaign, an answer may come back later.")
    sections = Section("", [waiting, timed, kept]), see_topics("victory")
    return topic("audiences", "herald", _("Audiences"), about, *sections)


def campaigns(content: Content) -> Page:
    about = _("A campaign joins missions into one story, on a map under New game.")
    story = _(
        "A victory may open further missions, and a choice may shut some. A defeat changes "
        "nothing. A mission that you have won can be played again for its marks, and after a "
        "second victory you may go on from there instead."
    )
    veterans = _(
        "In some campaigns, heroes who see a victory become veterans. Up to three can come along "
        "to a later mission, with all but their gold. Each is paid from the starting gold, and "
        "needs no guild. One who dies in a mission that you win is gone."
    )
    sections = Section("", [story]), Section(_("Veterans"), [veterans]), see_topics("victory")
    return topic("campaigns", "lesson", _("Campaigns"), about, *sections)


def setbacks(content: Content) -> Page:
    about = _("A bad turn need not end a reign.")
    relief = _("With no guild and too little gold for one, you are given the difference.")
    gap = ((_("At most once in"), span(content.rules.relief.gap_seconds)),)
    rewind = _("From the menu, or after a defeat, go back to an earlier minute and play on.")
    sections = Section(_("Relief"), [relief], gap), Section(_("Rewind"), [rewind])
    return topic("setbacks", "clock", _("Setbacks"), about, *sections, see_topics("difficulty"))


def finds(content: Content) -> Page:
    rules = content.rules.finds
    about = _("Some maps hide prizes in the wilds, for those who care to take them.")
    rescue = _("Slay its besiegers and get a hero to it in time, and the treasury is rewarded.")
    wagon = (_("Reward"), gold(rules.wagon_gold)), (_("Time, once seen"), span(rules.wagon_seconds))
    cache = (
        (_("Hoard"), gold(rules.cache_gold)),
        (_("Health of its guardians"), percent(rules.guardian_toughness * 100)),
    )
    treasure = ((_("Hoard"), gold(rules.treasure_gold)),)
    sections = (
        Section(_("A stranded wagon"), [rescue], wagon),
        Section(_("A guarded cache"), [_("It goes to the heroes who slay its guardians.")], cache),
        Section(_("A buried treasure"), [_("It lies under a lair that never raids.")], treasure),
    )
    return topic("finds", "chest", _("Finds"), about, *sections)


def difficulty(content: Content) -> Page:
    about = _("Difficulty sets the gold that you start with, and how many come against you.")
    table: list[tuple[str, ...]] = [
        (_("Difficulty"), _("Starting gold"), _("Size of waves"), _("Extra raiders"))
    ]
    table += [
        (_(it.name), percent(it.gold_percent), percent(it.wave_percent), signed(it.extra_raiders))
        for it in content.difficulties.values()
    ]
    return topic("difficulty", "skull", _("Difficulty"), about, Section(table=table))
