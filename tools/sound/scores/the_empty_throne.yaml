# The fallen castle: a lament in D minor.
key: Bb
tonic: D,
bar: 6
eighth: 0.48
hall: 3
figures:
  fall: 1!:2 10:2 8:2
  held: 1!:6
  last: 1+5+8+10!:6
tunes:
  knell: {chords: Dm}
  ashes:
    melody: A4 F2 | G3 F E2 | F4 D2 | E6 | A2 d3 c | B3 A G2 | F2 E3 D | D6
    chords: Dm | C | Bb | A | Dm | Gm | Dm:2 A:4 | Dm
  farewell:
    melody: f4 e2 | e2 c2 A2 | d3 c B2 | A6 | B2 d2 G2 | A3 G F2 | E2 G2 ^C2 | D6
    chords: Dm | Am | Bb | F | Gm | Dm | A | Dm
form:
  - {tune: knell, level: 3, parts: [bell held, choir drone]}
  - {tune: ashes, level: -1, parts: [viol melody, harp fall, bass_viol held]}
  - {tune: farewell, parts: [flute melody, viol harmony -1, choir pad, harp fall]}
  - {tune: knell, parts: [bell held, choir drone, harp last]}
