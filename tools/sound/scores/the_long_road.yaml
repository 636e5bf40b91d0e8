# For play: a walking song in E Dorian.
key: F# C#
tonic: E,
bar: 8
eighth: 0.35
figures:
  pick: 1! 5 8 5 10! 5 8 5
  slow: 1!:2 5:2 8:2 10:2
  held: 1!:4 1:4
  pace: 1!:3 5 1:2 5:2
  last: 1+5+8+10+12!:8
tunes:
  opening: {chords: Em | Em D}
  road:
    melody: E2 E F G2 B2 | A3 F D4 | E2 E F G2 A B | d3 c B4 |
            e2 d B d2 B A | G2 A B A2 F D | E2 G E F2 D2 | E8
    chords: Em | D | Em | Bm | Em G | G D | Em D | Em
  hilltop:
    melody: B2 d2 e3 d | c2 A2 E4 | G2 B2 d3 B | A2 F2 D2 F A |
            B2 d2 e2 f2 | g3 f e2 d2 | c2 A2 d2 F2 | E8
    chords: G Em | A | G | D | Bm | Em | A D | Em
  halt:
    melody: z2 B A G2 D2 | z2 A G F2 D2 | z2 c B A2 E2 | F8
    chords: G | D | A | Bm
  close: {chords: Em}
form:
  - {tune: opening, parts: [lute pick, consort drone]}
  - {tune: road, level: -1.5, parts: [viol melody -1, lute pick 1, theorbo held]}
  - {tune: hilltop, level: -0.5, parts: [flute melody, lute pick, bass_viol held, frame_drum pace]}
  - {tune: halt, level: -2.5, parts: [harp melody 1, lute slow, choir pad]}
  - {tune: road, level: -1, parts: [horn melody, harp pick, theorbo held, frame_drum pace]}
  - {tune: hilltop, parts: [fiddle ornate, horn harmony, lute pick, consort pad, theorbo held, frame_drum pace]}
  - {tune: close, parts: [lute last, consort pad]}
