# yaml-language-server: $schema=schemas/mission.json
name: Gnashtooth's Hold
story: >-
  The goblin coin leads north, to a ring of crags with one way in. There sits Chief Gnashtooth, who
  raised the fort at Alder Ford and paid the bandits of the Salt Road. Now he has called the tribes to
  a muster, and each band that comes is larger than the last.

  You have a small castle at the foot of his valley. Once the last tribe is in, no castle will do.
hint: >-
  Dwarves break lairs and wizards break crowds. No hero can face the chief alone: build a temple, then
  offer a bounty rich enough to raise an expedition.
victory_text: >-
  Gnashtooth is dead, and the tribes have gone home to quarrel over his hat. The north is quiet,
  and not one hero ever did as they were told.
gold: 3600
petitions: all
charters: 1
without_charters: [counting_houses, royal_survey]
buildable: [elf_quarter, gnome_quarter, giant_quarter,
            warrior_guild, ranger_guild, rogue_guild, cleric_guild, wizard_guild, dwarf_guild,
            paladin_guild, market, smithy, house, tavern, library, tax_office, temple, tower, wall,
            gate, spire, hearth_shrine, hunt_shrine, sun_shrine, moon_shrine, tourney_ground, enchanter]
roster: [giant_rat, dire_wolf, goblin, goblin_archer, orc_brute, troll]
goals:
  - {kind: destroy, targets: [west_camp, east_camp], text: Burn both goblin camps beyond the river}
  - {kind: destroy, targets: [fort], text: Raze the fort in the ring of crags to the north}
  - kind: slay
    targets: [gnashtooth]
    deadline_seconds: 2100
    text: Slay Chief Gnashtooth before the last tribe is in
hints:
  - text: Heroes need better steel for this war. Build a smithy.
    standing: [fort]
    heroes_from: 4
    lacks: [smithy]
  - text: One people will settle here, if you build its quarter. Compare the three on the Court page.
    standing: [fort]
    heroes_from: 6
    gold_from: 400
    before_seconds: 720
    lacks: [elf_quarter, gnome_quarter, giant_quarter]
  - text: Build a temple before you storm the hold. It raises those who fall.
    standing: [fort]
    gone: [west_camp, east_camp]
    lacks: [temple]
  - text: Put a rich bounty on the chief, and heroes will band together to face him.
    found: gnashtooth
    gone: [fort]
  - text: A castle of level 2 opens the Sun or the Moon. Compare them on the Court page.
    after_seconds: 420
    before_seconds: 720
    standing: [fort]
    lacks: [sun_shrine, moon_shrine]
  - text: Between battles, a tourney turns gold into experience. Build a tourney ground.
    standing: [fort]
    heroes_from: 8
    lacks: [tourney_ground]
    gold_from: 1000
waves:
  - at_seconds: 330
    place: west_pass
    units: {goblin: 3, goblin_archer: 1}
    text: The first of the tribes has come over the west pass.
  - at_seconds: 930
    place: east_pass
    units: {goblin: 6, goblin_archer: 3, dire_wolf: 3}
    text: The wolf tribe has come over the east pass.
  - at_seconds: 1050
    place: hold_gate
    units: {goblin: 9, goblin_archer: 4, orc_brute: 7}
    text: Drums in the hold. Gnashtooth is sending out his orcs.
  - at_seconds: 1200
    place: west_pass
    units: {goblin: 12, goblin_archer: 6, orc_brute: 8, troll: 1}
    text: The mountain tribes have come, and they have brought a troll.
  - at_seconds: 1410
    place: hold_gate
    units: {goblin: 14, goblin_archer: 8, orc_brute: 13, troll: 2}
    text: The muster is almost complete. A great host is marching out of the hold.
