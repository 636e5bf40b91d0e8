# For the menu: a slow dance in A minor.
tonic: A,,
bar: 6
eighth: 0.34
hall: 2.4
figures:
  flow: 1! 5 8 10 8 5
  sway: 1!:2 5+8+10:2 8+10:2
  held: 1!:6
  glint: z:2 5:2 8:2
  step: 1!:4 5:2
  last: 1+5+8+10+12+15!:6
tunes:
  opening: {chords: Am | Em}
  question:
    melody: E2 A3 B | c2 B2 A2 | G2 E3 G | A4 E2 | F2 A3 c | d2 c2 A2 | B3 c B A | B6
    chords: Am | Am | Em | Am | F | Dm | G | Em
  answer:
    melody: E2 A3 B | c2 d2 e2 | g2 e3 d | c4 A2 | d2 f3 d | e2 c2 A2 | B3 A G2 | A6
    chords: Am | Am | C | F | Dm | Am | Em | Am
  middle:
    melody: e2 g3 e | d2 B2 G2 | c2 e3 c | B2 G2 E2 | A2 c2 f2 | e3 d c2 | d2 c B A2 | B6
    chords: C | G | Am | Em | F | C | Dm | E
  close: {melody: A6, chords: A}
form:
  - {tune: opening, parts: [harp flow]}
  - {tune: question, level: -1.5, parts: [dulcimer melody, harp flow]}
  - {tune: answer, level: -1, parts: [flute melody, harp flow, bass_viol held]}
  - {tune: middle, parts: [fiddle melody, harp flow, consort pad, theorbo held]}
  - {tune: question, level: -1.5, parts: [viol melody -1, lute sway 1, chimes glint]}
  - {tune: middle, level: -0.5, parts: [recorder ornate, viol harmony, lute sway, theorbo held, frame_drum step]}
  - {tune: answer, parts: [flute ornate, fiddle harmony, harp flow, choir pad, bass_viol held]}
  - {tune: close, level: -3, parts: [flute melody, choir pad, harp last]}
