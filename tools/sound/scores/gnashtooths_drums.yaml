# A boss: a limping war dance in D Phrygian.
key: Bb Eb
tonic: D,
bar: 7
eighth: 0.2
slows: false
hall: 1.5
figures:
  stamp: 1!:2 1:2 1! 5 5
  clatter: z 1 z 1! z 1 1!
  riff: 1! 1 5 1 8! 5 1
  chop: 1+5+8!:2 1+5+8:2 1+5+8!:3
  once: 1!:7
tunes:
  drums: {chords: "Dm | Dm:4 Eb:3"}
  horde:
    melody: D2 D2 E D C | D2 F2 E3 | D2 D2 F G A | G2 F2 E3 | D2 D2 E D C | D2 F2 G3 | B2 A2 G F E | D4 z3
    chords: Dm:4 Cm:3 | Dm:4 Eb:3 | Dm | Gm:4 Eb:3 | Dm:4 Cm:3 | Dm:4 Gm:3 | Gm:4 Eb:3 | Dm
  chief:
    melody: A2 A2 B A G | A2 d2 c3 | B2 B2 c B A | G2 B2 A3 | d2 d2 e d c | B2 G2 c3 | B2 G2 F G E | D4 z3
    chords: Dm:4 Gm:3 | Dm:4 F:3 | Gm | Gm:4 Dm:3 | Bb:4 Cm:3 | Gm:4 Cm:3 | Eb | Dm
  close: {chords: Dm}
form:
  - {tune: drums, parts: [war_drum stamp, theorbo riff]}
  - {tune: horde, level: -1, parts: [reed melody, theorbo riff, war_drum stamp, bones clatter]}
  - {tune: chief, parts: [horns melody -1, reed melody, lute chop, theorbo riff, war_drum stamp, tabor clatter]}
  - {tune: drums, parts: [war_drum stamp, bones clatter, tabor stamp, viol drone]}
  - {tune: horde, level: -1, parts: [horns melody -1, viol riff, choir pad, war_drum stamp]}
  - {tune: chief, parts: [fiddle ornate, horn harmony, lute chop, theorbo riff, war_drum stamp, bones clatter]}
  - {tune: horde, parts: [horns melody, reed ornate 1, choir pad, theorbo riff, war_drum stamp, tabor clatter]}
  - {tune: close, parts: [war_drum once, theorbo once]}
