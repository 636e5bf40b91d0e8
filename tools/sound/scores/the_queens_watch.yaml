# For the realm by night: a slow sarabande in C minor. The Queen's tune is played on glass.
key: Bb Eb Ab
tonic: C,
bar: 6
eighth: 0.55
hall: 4
figures:
  tread: 1!:2 5:3 8
  rime: 1! 5 8 10:3
  held: 1!:6
  heart: 1!:0.6 1:5.4
  star: z:2 5:4
  last: 1+5+8!:6
tunes:
  dusk: {chords: Cm | Cm}
  watch:
    melody: C2 G3 A | G4 E2 | F2 A3 F | G6 | C2 E3 G | A3 F _D2 | E2 D3 =B, | C6
    chords: Cm | Cm | Fm | G | Cm | Db | Cm:2 G:4 | Cm
  queen:
    melody: g4 e2 | e3 =B A2 | G2 c2 e2 | =e4 =B2 | c2 f3 g | a3 f _d2 | c2 e2 c2 | =B3 c d2
    chords: Cm | Abm | Cm | Em | Fm | Db | Ab | G
  close: {chords: Cm}
form:
  - {tune: dusk, level: 3.5, parts: [organ drone -1, choir drone, wind held, frame_drum heart]}
  - {tune: watch, level: -1, parts: [viol melody -1, harp tread, choir pad, wind held]}
  - {tune: queen, level: -1.5, parts: [glass melody, harp rime, consort pad, bass_viol held]}
  - {tune: watch, parts: [horn melody -1, choir melody, harp tread, bass_viol held, frame_drum heart, chimes star]}
  - {tune: close, level: 1, parts: [harp last, choir drone, wind held]}
