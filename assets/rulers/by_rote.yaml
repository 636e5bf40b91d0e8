name: By rote
description: One build order for every level, and nothing else but bounties.
build: [market, ranger_guild, cleric_guild, smithy, market, warrior_guild, dwarf_guild, wizard_guild,
        tower, tower, tower, tower, tower, tower, tower, tower]
uses: [bounties]
