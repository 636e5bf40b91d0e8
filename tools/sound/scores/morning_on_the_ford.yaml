# For play: a pastoral in G major.
key: F#
tonic: G,,
bar: 6
eighth: 0.29
figures:
  rock: 1! 5 8 10! 8 5
  lilt: 1!:2 8+10 5:2 8+10
  two: 1!:3 1:3
  pat: 1!:2 5 1:2 5
  last: 1+5+8+10+12!:6
tunes:
  opening: {chords: G | C | G | D}
  meadow:
    melody: D2 G G A B | d2 B A2 G | E2 G c2 B | A3 D3 | D2 G G A B | d2 e d2 B | c B A A G F | G6
    chords: G | G | C | D | G | G | Am D | G
  river:
    melody: e2 e e d B | d2 d d B G | c2 c B A G | A2 B A3 | e2 e e f g | d2 B G2 B | c2 A F2 A | G6
    chords: Em | G | C G | D | C | G | Am D | G
  shade:
    melody: B2 E E F G | A2 F D3 | G2 A B2 e | d2 B B3 | c2 B A2 E | G2 F E2 G | A B c B2 G | A6
    chords: Em | D | Em | Bm | Am | C | Am Em | D
  close: {chords: G}
form:
  - {tune: opening, parts: [lute rock]}
  - {tune: meadow, level: -1.5, parts: [recorder melody, lute rock]}
  - {tune: river, level: -1, parts: [recorder ornate, lute rock, theorbo two, consort pad]}
  - {tune: meadow, level: -1, parts: [harp melody, viol harmony -1, lute lilt, frame_drum pat]}
  - {tune: shade, level: -2, parts: [viol melody, harp rock, organ pad]}
  - {tune: river, parts: [fiddle melody, flute harmony, lute lilt, theorbo two, frame_drum pat]}
  - {tune: meadow, level: -0.5, parts: [flute ornate, dulcimer melody, harp rock, consort pad, theorbo two]}
  - {tune: close, parts: [harp last, consort pad]}
