# yaml-language-server: $schema=../schemas/realm.json
# Every file in this folder is merged over the rules of the game's realms. Name only what you add or
# change:
#
# peoples:
#   giant: {foot: 240}
# difficulties:
#   normal: {march_day: 8}
# buildings:
#   library: {in_missions: wizard_guild}
# troops:
#   riders: {barracks: 2}
