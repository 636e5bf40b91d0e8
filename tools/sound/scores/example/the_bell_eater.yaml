# The example campaign's boss: a lumbering round in D minor, with a bell that tolls from inside him.
key: Bb
tonic: D,,
bar: 8
eighth: 0.2
slows: false
hall: 2.4
figures:
  hop: 1!:3 5 1:2 5:2
  toll: 1!:8
  gulp: z:3 1 z:2 5 8
  peal: 8! 5 10 5 8 3 5 1
tunes:
  mere: {chords: Dm | A}
  waddle:
    melody: D3 E F2 D2 | G3 F E2 ^C2 | D3 E F2 A2 | B2 G2 A4 | d3 c B2 G2 | A3 G F2 D2 | E2 G2 F2 ^C2 | D6 z2
    chords: Dm | Gm A | Dm | Gm A | Gm | Dm | Gm A | Dm
  changes:
    melody: d2 c2 B2 A2 | G2 F2 E2 A2 | d2 B2 c2 A2 | B2 G2 E4 | f2 e2 d2 A2 | B2 d2 G4 | A2 F2 E2 ^C2 | D6 z2
    chords: Dm Gm | C A | Bb F | Gm A | Dm | Gm | Dm A | Dm
form:
  - {tune: mere, parts: [bell toll, bass_viol hop, drips gulp]}
  - {tune: waddle, parts: [reed melody -1, theorbo hop, war_drum hop, drips gulp]}
  - {tune: changes, parts: [horns melody -1, dulcimer peal, bass_viol hop, war_drum hop, bell toll]}
