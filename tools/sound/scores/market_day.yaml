# For play: a round dance in D Dorian.
tonic: D,
bar: 8
eighth: 0.25
hall: 1.5
figures:
  strum: 1+5+8!:2 5+8+10 8+10 1+5+8!:2 5+8+10:2
  pick: 1! 8 5 10 1! 8 5 8
  walk: 1!:3 1 1!:2 5:2
  dance: 1!:2 5 5 1!:2 5:2
  shake: z:2 1!:2 z:2 1! 1
  last: 1+5+8+12!:8
  once: 1!:8
tunes:
  opening: {chords: Dm | Dm C}
  stalls:
    melody: D2 A2 A G A B | c2 A2 G2 E2 | F G A F G2 E C | D E F G A4 |
            D2 A2 A G A B | c2 d2 c B A G | F G A F E2 C2 | D4 D2 z2
    chords: Dm | Am C | F C | Dm | Dm | F:2 G:2 Am:4 | F C | Dm
  haggle:
    melody: d2 d e f2 e d | c2 c d e2 c2 | B c d B G2 B2 | A B c B A4 |
            d2 d e f2 e d | e2 c2 G2 c2 | B A G B A G F E | D4 D2 z2
    chords: Dm | C | G | Am | Dm | C | G Am | Dm
  noon:
    melody: F3 G A2 c2 | G3 A G2 E2 | F3 G A2 d2 | c2 B2 A4 |
            F3 G A2 c2 | d3 c B2 G2 | A2 G F E F G E | A8
    chords: F | C | Dm | Am | F | G | Dm C | Am
  close: {chords: Dm}
form:
  - {tune: opening, parts: [lute strum, frame_drum dance]}
  - {tune: stalls, level: -1.5, parts: [dulcimer melody, lute strum, frame_drum dance]}
  - {tune: haggle, level: -0.5, parts: [recorder melody, lute strum, theorbo walk, frame_drum dance]}
  - {tune: stalls, level: -1, parts: [reed ornate, organ drone, lute pick, frame_drum dance, tambourine shake]}
  - {tune: noon, level: -2, parts: [flute melody, harp pick, consort pad]}
  - {tune: haggle, level: -0.5, parts: [fiddle melody, recorder harmony, lute pick, theorbo walk, frame_drum dance]}
  - {tune: stalls, parts: [fiddle melody, recorder ornate 1, lute strum, theorbo walk, frame_drum dance, tambourine shake]}
  - {tune: close, parts: [lute last, theorbo once, frame_drum once]}
