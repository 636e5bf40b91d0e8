# For the realm's tunnels: short calls in E Phrygian, with rests for the walls to answer in.
tonic: E,
bar: 8
eighth: 0.38
slows: false
hall: 4.5
echo: 2
figures:
  drip: z:3 8 z:2.5 5:1.5
  step: 1!:4 5:4
  held: 1!:8
tunes:
  mouth: {chords: Em}
  call:
    melody: E G B2 z4 | c B G2 z4 | A c F2 z4 | G F E2 z4
    chords: Em | Em | F | Em
  deeper:
    melody: e3 c A2 z2 | d3 A F2 z2 | c2 A2 F2 z2 | E6 z2
    chords: Am | Dm | F | Em
form:
  - {tune: mouth, level: 2, parts: [organ drone -1, theorbo step, drips drip]}
  - {tune: call, level: -1, parts: [harp melody, organ drone -1, drips drip]}
  - {tune: deeper, level: -1, parts: [flute melody, choir pad, theorbo held, drips drip]}
  - {tune: call, level: -1, parts: [icicles melody 1, harp melody, choir pad, theorbo held]}
  - {tune: mouth, level: 2, parts: [choir drone, theorbo step, drips drip]}
