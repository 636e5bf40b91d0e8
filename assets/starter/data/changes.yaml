# yaml-language-server: $schema=../schemas/data.json
# Every file in this folder is merged over the game's own data. Name only what you add or change:
#
# units:
#   giant_rat: {hp: 45}
# buildings:
#   market: {levels: [{hp: 900, price: 300, work: 200, income: 80}]}
