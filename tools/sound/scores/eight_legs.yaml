# A boss: a scuttle in fives, in E minor.
key: F#
tonic: E,
bar: 10
eighth: 0.155
slows: false
hall: 1.7
figures:
  legs: 1! 5 8 5 10 8! 5 8 10 5
  stalk: 1!:3 5:2 1!:3 1:2
  skitter: 1!:0.5 3:0.5 5:0.5 3:0.5 1 z:2 5!:0.5 3:0.5 1 z 1:0.5 3:0.5 1
  once: 1!:10
tunes:
  lair: {chords: Em | Em F}
  creep:
    melody: E G ^A B2 z2 B ^A G | E G ^A B2 c2 B3 | A c ^d e2 z2 e ^d c | B ^d f B2 A2 F3 | E G ^A B2 z2 B ^A G | E G B e2 g2 e3 | =f e c A2 B2 ^d3 | e5 z5
    chords: Em | Em | Am | B | Em | Em | F B | Em
  silk:
    melody: B5 c3 B2 | ^A5 F5 | A5 B3 A2 | ^G5 E5 | G5 A3 G2 | =F5 c5 | B5 ^D3 F2 | E8 z2
    chords: Em | F# | D | E | C | F | B | Em
  close: {chords: Em}
form:
  - {tune: lair, parts: [bones skitter, theorbo stalk, lute legs]}
  - {tune: creep, level: -1, parts: [dulcimer melody, theorbo stalk, viol drone, bones skitter, frame_drum stalk]}
  - {tune: silk, parts: [fiddle melody 1, harp legs, bass_viol stalk, war_drum stalk]}
  - {tune: creep, parts: [fiddle melody, reed melody -1, lute legs, theorbo stalk, war_drum stalk, bones skitter]}
  - {tune: silk, parts: [horns melody -1, glass melody 1, dulcimer legs, consort pad, war_drum stalk, tabor skitter]}
  - {tune: close, parts: [bones skitter, theorbo once, war_drum once]}
