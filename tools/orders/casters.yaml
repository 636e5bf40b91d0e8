# One of the strongest fixed build orders that have been found. See docs/rulers.md.
name: Casters
build: [market, hearth_shrine, house, house, wizard_guild, cleric_guild, smithy, moon_shrine,
        necromancer_guild, giant_quarter, storm_shrine, tower, tower, tower, tower, crypt, crypt,
        tower, tower, tower, tower]
uses: [bounties]
