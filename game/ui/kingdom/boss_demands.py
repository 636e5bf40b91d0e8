"""What a boss's present phase asks of the crown. Each line stays for as long as its cause does."""

from collections.abc import Iterator
from functools import partial

from game.content.definitions.source import Source
from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.keep_away import RemoveKeepAway
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.queries.survey import SeenKeepAway, SeenStatus, SeenUnit
from game.text import _
from game.text.figures import seconds
from game.text.kingdom.refusals import refusal_words
from game.ui.command_button import command_button
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting, Posting, Tool, WarningOff
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, button, icon
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Text, Widget

_PICTURE = 26
_ADVICE = theme.Type(13, theme.GOLD)


def boss_demands(ui: UiState, boss: SeenUnit, statuses: list[SeenStatus]) -> Iterator[Widget]:
    if boss.id in ui.survey.units and all(it.target != boss.id for it in ui.survey.flags.values()):
        yield _no_bounty(ui, boss)
    if totems := [it for it in ui.survey.totems if it.serves == boss.id]:
        yield _totems(ui, totems)
    for status in statuses:
        if status.type.is_a_rampage:
            yield _rampage(ui, boss, status)
        elif "spell" in status.type.ends_on:
            yield _spell_to_break(ui, boss, status)
    if (flag := ui.flag_over(boss.at)) and not any(it.type.is_a_rampage for it in statuses):
        yield _flag_in_the_way(ui, flag)


def _no_bounty(ui: UiState, boss: SeenUnit) -> Widget:
    words = Text(_("Unpaid, heroes will not pursue it."), _ADVICE, grow=True)
    draft = partial(_aim, ui, Posting(boss.id), boss)
    return Row([words, Place(button("answer boss", _("Bounty"), draft, pad=(10, 2)))], gap=8)


def _totems(ui: UiState, totems: list[SeenUnit]) -> Widget:
    """Its button leads to a totem that has no bounty, or else to one whose bounty no one takes."""
    takers = {flag.target: len(flag.takers) for flag in ui.survey.flags.values()}
    totem = min(totems, key=lambda it: takers.get(it.id, -1))
    if totem.id not in takers:
        advice = _("Put a bounty on it.")
    else:
        advice = _("Heroes are after it.") if takers[totem.id] else _("Raise its bounty.")
    name = _(totem.type.name) + f" × {len(totems)}" * (len(totems) > 1)
    tip, show = Tip(_(totem.type.name), _(totem.type.description)), partial(ui.show, totem.id)
    answer = button("answer totem", _("Show me"), show, tip=tip, main=not takers.get(totem.id))
    return _line(art(totem.type.art, "icon", _PICTURE), name, advice, answer)


def _rampage(ui: UiState, boss: SeenUnit, status: SeenStatus) -> Widget:
    name = f"{_(status.type.name)}: {seconds(status.until - ui.survey.tick)}"
    picture = icon(status.type.art, _PICTURE)
    if ui.flag_over(boss.at):
        return _line(picture, name, _("Wait until it is over."), None)
    tip = Tip(_("Keep-away flag"), _(status.type.description))
    take, face = partial(_aim, ui, WarningOff(), boss), icon("keep_away", 22)
    answer = button("answer rampage", face, take, tip=tip, main=True, lit=ui.tool == WarningOff())
    return _line(picture, name, _("Flag your heroes away."), answer)


def _flag_in_the_way(ui: UiState, flag: SeenKeepAway) -> Widget:
    answer = button(
        "answer flag", _("Take it down"), partial(ui.do, RemoveKeepAway(flag.id)), main=True
    )
    advice = _("It holds your heroes back.")
    return _line(icon("keep_away", _PICTURE), _("Keep-away flag"), advice, answer)


def _spell_to_break(ui: UiState, boss: SeenUnit, status: SeenStatus) -> Widget:
    """Offers the cheapest harmful spell that the crown can cast, or else says what it lacks."""
    picture, name, spells = icon(status.type.art, _PICTURE), _(status.type.name), ui.content.spells
    harmful = (it for it in ui.view.open_spells() if spells[it].effect.does_damage)
    if not (locks := {it: ui.view.lock_on(Source("spells", it)) for it in harmful}):
        return _line(picture, name, _(status.type.description), None)
    best = min(locks, key=lambda it: (bool(locks[it]), spells[it].price))
    refusal = refusal_words(lock) if (lock := locks[best]) else ""
    answer = command_button(
        "answer spell",
        lambda _usable: icon(spells[best].art, 22),
        partial(_aim, ui, Casting(best), boss),
        refusal,
        Tip(_(spells[best].name), _(status.type.description)),
        main=True,
        lit=ui.tool == Casting(best),
    )
    advice = _("End it with a spell: {spell}.").format(spell=_(spells[best].name))
    verdict = ui.view.check(Cast(best, boss.at))
    obstacle = refusal_words(verdict) if isinstance(verdict, Refusal) else ""
    return _line(picture, name, f"{advice} {obstacle}".strip(), answer)


def _aim(ui: UiState, tool: Tool, boss: SeenUnit) -> None:
    """Take up a tool, and bring the boss to the middle of the view."""
    ui.take_tool(tool)
    ui.destination = boss.at


def _line(picture: Widget, name: str, advice: str, answer: Widget | None) -> Widget:
    words = Column([Text(name, theme.STRONG), Text(advice, _ADVICE)], gap=-2, grow=True)
    return Row([Place(picture), words, Place(answer) if answer else None], gap=8)
