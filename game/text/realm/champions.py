"""The text that describes a kingdom hero in the realm."""

from game.content.catalogue import Content
from game.rules.kingdom.entities.hero import Deed, DeedKind
from game.rules.realm.castles.model import Champion
from game.text import _, ngettext
from game.text.figures import title
from game.text.kingdom.people import deed_words, level_words


def champion_title(champion: Champion, content: Content) -> str:
    rank = (
        level_words(champion.level, champion.kind, content)
        if champion.kind in content.units
        else _("Level {level} hero").format(level=champion.level)
    )
    kills = ngettext("{count} kill", "{count} kills", champion.kills).format(count=champion.kills)
    return f"{rank}, {kills}"


def champion_story(champion: Champion, content: Content) -> list[str]:
    """A champion's deeds, oldest first. Those that name content from a missing mod are left out."""
    return [deed_words(it, content) for it in champion.story if _can_be_told(it, content)]


def _can_be_told(deed: Deed, content: Content) -> bool:
    names_no_thing = not deed.subject or deed.kind is DeedKind.WON_BOUNTY
    return names_no_thing or bool(title(content, deed.subject))
