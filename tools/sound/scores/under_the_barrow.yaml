# A boss: a procession of the dead in D minor.
key: Bb
tonic: D,
bar: 8
eighth: 0.3
slows: false
hall: 3
figures:
  grind: 1! 1 5 1 8! 1 5 1
  tread: 1!:3 1 1!:4
  held: 1!:4 1:4
  toll: 1!:8
  rattle: z:2 1:0.5 3:0.5 1! z:2 5:0.5 3:0.5 1!
tunes:
  opening: {chords: Dm | Dm}
  dead:
    melody: D4 F2 E2 | D2 ^C2 D4 | B,4 D2 G2 | F2 E6 | A4 B2 A2 | G2 F2 _E4 | D2 F2 E2 ^C2 | D8
    chords: Dm | Dm:2 A:2 Dm:4 | Gm | Dm:2 A:6 | Dm:4 Gm:2 Dm:2 | Gm Eb | Dm A | Dm
  king:
    melody: d3 d c2 A2 | B3 B A2 F2 | G3 G B2 d2 | ^c4 A4 | d3 d f2 d2 | _e3 d B2 G2 | A2 F2 E2 A2 | D8
    chords: Dm F | Bb Dm | Gm | A | Bb | Eb | Dm A | Dm
  close: {chords: Dm}
form:
  - {tune: opening, parts: [bell toll, organ drone, war_drum tread, bass_viol grind]}
  - {tune: dead, level: -1, parts: [horns melody -1, choir pad 1, theorbo grind, war_drum tread, bones rattle]}
  - {tune: king, parts: [choir melody, organ melody, viol grind, bass_viol held, war_drum tread]}
  - {tune: dead, parts: [reed melody, horns harmony -1, choir pad, theorbo grind, war_drum tread, bones rattle]}
  - {tune: close, parts: [bell toll, organ drone, war_drum toll]}
