"""Calling the next wave early."""

import math

from game.content.definitions.units import BountyKind
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.entities import ThreatKind


def call_wave(council: Council) -> Wishes:
    """Call a wave that the town far outmatches, unless the heroes have other work in hand."""
    wave = council.view.report_next_wave()
    if not wave or council.flags(BountyKind.DESTROY) or council.flags(BountyKind.SLAY):
        return
    threats, garrison = council.view.report_threats(), council.view.report_garrison()
    if any(it.kind is ThreatKind.WAVE for it in threats):
        return
    enemy = wave.might + math.fsum(it.might for it in threats)
    # Towers guard only their own ground, so the heroes must be a match for it by themselves.
    is_a_match = garrison.heroes >= enemy
    if is_a_match and garrison.at_home >= enemy * council.temperament.calling_superiority:
        yield CallWave()
