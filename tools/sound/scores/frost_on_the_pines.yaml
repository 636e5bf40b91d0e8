# For the realm by day: a clear, cold air in G Dorian.
key: Bb
tonic: G,,
bar: 8
eighth: 0.35
hall: 3.4
figures:
  fall: 1! 5 8 12 10!:2 8 5
  open: 1!:2 5:2 10:2 8:2
  held: 1!:8
  bow: 1!:4 1:4
  walk: 1!:4 5:3 1
  flakes: z:3 8 z:2 5:2
  last: 1+5+8+10+15!:8
tunes:
  opening: {chords: Gm | C}
  pines:
    melody: G2 d2 d3 c | B A G2 D4 | E2 G2 c3 B | A6 z2 |
            G2 d2 f3 e | d c B2 F4 | G2 c B A2 F2 | G8
    chords: Gm | Gm | C | Dm | Gm Dm | Bb | C F | Gm
  sunlight:
    melody: f3 d B2 d2 | c3 A F4 | g3 e c2 e2 | d6 z2 |
            _e3 d B2 G2 | d3 c B2 F2 | G2 B2 c2 _e2 | d4 A4
    chords: Bb | F | C | Gm | Eb | Bb | Eb Cm | Dm
  hush:
    melody: G2 d2 d3 c | B A G2 _E4 | F2 c2 c3 B | A8
    chords: Gm | Eb | F | Dm
  close: {chords: Gm}
form:
  - {tune: opening, level: -1, parts: [harp fall, glass drone 1, wind held]}
  - {tune: pines, level: -1.5, parts: [icicles melody, dulcimer melody, harp open, consort pad]}
  - {tune: sunlight, level: -0.5, parts: [flute ornate, harp fall, choir pad, bass_viol bow]}
  - {tune: hush, level: -3, parts: [glass melody 1, viol melody -1, harp open, wind held]}
  - {tune: pines, parts: [fiddle ornate, viol harmony, harp fall, theorbo bow, frame_drum walk, chimes flakes]}
  - {tune: close, parts: [harp last, choir pad, wind held]}
