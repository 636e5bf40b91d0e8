# yaml-language-server: $schema=../../maps/schemas/realm.json
gaits:
  prince: {favours: city, mounted: {quarters: 3, toil: 1}, on_foot: {quarters: 6, toil: 2}}
  heir: {favours: plains, mounted: {quarters: 3, toil: 2}, on_foot: {quarters: 6, toil: 4}}
  sage: {favours: tower, mounted: {quarters: 2, toil: 0}, on_foot: {quarters: 4, toil: 1}}
  seer: {favours: forest, mounted: {quarters: 2, toil: 1}}
  queen: {favours: plains, mounted: {quarters: 2, toil: 0}, mistproof: true}
  fey: {favours: forest, mounted: {quarters: 3, toil: 2}, on_foot: {quarters: 6, toil: 3}}
  barbarian: {favours: hills, mounted: {quarters: 5, toil: 2}, on_foot: {quarters: 8, toil: 4}}
  ice_guard: {favours: plains, mounted: {quarters: 3, toil: 1}, on_foot: {quarters: 5, toil: 2},
              mistproof: true}
  giant: {favours: mountains, on_foot: {quarters: 5, toil: 2}, toil: {mountains: 1}}
  dwarf: {favours: tunnel, on_foot: {quarters: 5, toil: 3}}

peoples:
  guard: {name: Prince's guard, text: "{name} of the Guard", gait: prince, art: guard, riders: 220}
  fey: {name: Fey, text: "{name} the Fey", gait: fey, art: fey, riders: 200, foot: 150}
  barbarian: {name: Barbarians, text: "{name} the Barbarian", gait: barbarian, art: barbarian,
              riders: 180, foot: 140}
  ice_guard: {name: Ice guard, text: "{name} of the Ice", gait: ice_guard, art: ice_guard,
              riders: 220, foot: 180}
  giant: {name: Giants, text: "{name} the Giant", gait: giant, art: giant, foot: 180}
  dwarf: {name: Dwarves, text: "{name} the Dwarf", gait: dwarf, art: dwarf, foot: 160}

roles:
  prince: {name: Prince, text: "Prince {name}", gait: prince, art: prince, recklessness: 232}
  heir: {name: Heir, text: "{name} the Heir", gait: heir, art: heir, recklessness: 224}
  seer: {name: Seer, text: "{name} the Seer", gait: seer, art: seer, recklessness: 232}
  sage: {name: Sage, text: "{name} the Sage", gait: sage, art: sage, recklessness: 224}
  queen: {name: Queen, text: "Queen {name}", gait: queen, art: queen, recklessness: 236}

artefacts:
  sun_crown:
    name: The Sun Crown
    description: Once, it summons all the Prince's forces to its bearer.
    owner: prince
    power: summon
    art: sun_crown
  heirs_crown:
    name: The Fledgling's Crown
    description: Once, it summons all the Prince's forces to its bearer.
    owner: heir
    power: summon
    art: heirs_crown
  spell:
    name: The Swallow Spell
    description: Once, it carries its bearer to the Heir.
    owner: seer
    power: seek
    art: spell
  runes:
    name: The Runes of the Thaw
    description: >-
      Their bearer comes to no harm. Once, read by the Sage, they restore the energy of all the
      Prince's lords.
    owner: sage
    power: restore_all
    art: runes
    wards: true
    only_for_its_owner: true
