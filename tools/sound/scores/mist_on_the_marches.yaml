# For play: a slow air in A Dorian, with no drum.
key: F#
tonic: A,,
bar: 6
eighth: 0.43
hall: 2.8
figures:
  drift: 1! 5 8 10:2 12
  open: 1!:2 5:2 10:2
  held: 1!:6
  drops: z:3 8 5:2
  last: 1+5+8+12+15!:6
tunes:
  opening: {chords: Am | D}
  mist:
    melody: e4 d B | A4 G A | B2 d2 B A | E6 | G3 A B2 | d3 e f2 | e2 d2 B2 | A6
    chords: Am | Am | G | Em | G | D | Em | Am
  clearing:
    melody: c3 d e2 | g4 e d | f2 d2 A2 | B6 | c3 B A2 | G2 E2 G2 | A3 G F2 | E6
    chords: C | C | D | G | Am | C | D | Em
  still: {chords: C | G | D | Em}
  close: {chords: Am}
form:
  - {tune: opening, parts: [harp drift, choir drone]}
  - {tune: mist, level: -1, parts: [flute ornate, harp drift, choir drone]}
  - {tune: clearing, level: -0.5, parts: [dulcimer melody, harp open, consort pad, bass_viol held]}
  - {tune: still, level: 0.5, parts: [harp drift, choir pad, chimes drops]}
  - {tune: clearing, level: -0.5, parts: [viol melody -1, lute drift 1, theorbo held]}
  - {tune: mist, parts: [flute ornate, viol harmony, harp drift, choir pad, chimes drops]}
  - {tune: close, parts: [harp last, choir drone]}
