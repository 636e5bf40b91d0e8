"""A veteran's card, with its face, its past and its price."""

from game.content.catalogue import Content
from game.play.campaign_missions import Candidate
from game.text import _
from game.text.campaigns import belongings_words, caveat_words
from game.text.figures import given_name, title
from game.text.kingdom.people import deed_words, level_words
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import coins, icon, portrait_of
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch
from game.ui.kit.widgets import Gap, Text, Widget

_DEEDS_TOLD = 5


def veteran_card(
    candidate: Candidate,
    content: Content,
    toggle: Action | None,
    *,
    key: str,
    is_chosen: bool,
    has_focus: bool,
    refusal: str,
) -> Widget:
    veteran, hero = candidate.veteran, candidate.veteran.past
    unit_type, name = content.units.get(veteran.kind), given_name(hero.name)
    face = Frame(portrait_of("", 60, unit_type.art if unit_type else ""), theme.PORTRAIT, (2, 2))
    tick = Place(icon("tick", 22), across=1, down=1) if is_chosen else None
    traits = ", ".join(_(content.traits[it].name) for it in hero.traits or ())
    knacks = ", ".join(title(content, it) for it in (*hero.trainings, *hero.enchantments))
    gear, caveat = belongings_words(hero, content), caveat_words(candidate, content)
    relics = ", ".join(given_name(content.relics[it].name) for it in hero.relics)
    style = theme.STRONG.tinted(theme.INK if toggle else theme.FAINT)
    lines = [
        Row([Text(name, style, wrap=False, grow=True), coins(veteran.price)]),
        Text(level_words(hero.level, veteran.kind, content), theme.BODY, wrap=False),
        *(Text(it, theme.SMALL, wrap=False) for it in (traits, gear, knacks) if it),
        Text(relics, theme.SMALL.tinted(theme.GOLD), wrap=False) if relics else None,
        Text(caveat, theme.SMALL.tinted(theme.BAD)) if caveat else None,
    ]
    body = Row([Place(Pile([face, tick]), down=0), Column(lines, gap=0, grow=True)], gap=8)
    skin = theme.BUTTON_LIT if is_chosen else theme.BUTTON if toggle else theme.BUTTON_OFF
    deeds = (deed_words(it, content) for it in hero.story[-_DEEDS_TOLD:])
    served = _("Last served in: {mission}.").format(mission=_(veteran.served_in))
    tip = Tip(
        name, "\n".join(filter(None, [served, gear, knacks, relics, *deeds])), warning=refusal
    )
    card = Pile([Frame(body, skin, (8, 6)), Gap(skin=theme.HOVER) if has_focus else None])
    return Touch(card, f"veteran {hero.name}", toggle, tip, key)
