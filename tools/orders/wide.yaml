# One of the strongest fixed build orders that have been found. See docs/rulers.md.
name: Wide
build: [market, ranger_guild, house, house, hearth_shrine, smithy, gnome_quarter, warrior_guild,
        trading_post, cleric_guild, trading_post, sun_shrine, tower, tower, wizard_guild, library,
        tower, tower, storm_shrine, paladin_guild, tower, tower, tower, tower, dwarf_guild]
uses: [bounties]
