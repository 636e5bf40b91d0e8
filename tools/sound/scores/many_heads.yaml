# A boss: a winding slip jig in F minor. By the end its tune has three voices.
key: Bb Eb Ab Db
tonic: F,,
bar: 9
eighth: 0.18
slows: false
hall: 2.2
figures:
  wade: 1!:3 5:3 8:2 5
  heave: 1!:3 1:3 1:2 5
  coils: 1! 5 8 10 8 5 12 10 8
  mire: z:2 1 z:1.5 5:1.5 z 8 3
  once: 1!:9
tunes:
  fen: {chords: "Fm | Gb:6 Fm:3"}
  coil:
    melody: F2 G A2 G F2 C | _G3 F2 _G D3 | F2 G A2 B c2 A | B2 A G2 F =E3 | F2 G A2 G F2 C | _G3 B2 d B3 | c2 B G2 =E C2 =E | F6 z3
    chords: Fm | Gb | Fm | Bbm:3 C:6 | Fm | Gb | C | Fm
  rearing:
    melody: c3 f3 e2 c | d3 f2 d B3 | B3 e3 d2 B | c3 e2 c A3 | A3 d3 c2 A | B3 _g2 f d3 | c2 d c2 B G2 =E | F6 z3
    chords: Fm | Bbm | Eb | Ab | Db | Gb | C | Fm
  close: {chords: Fm}
form:
  - {tune: fen, parts: [drips mire, bass_viol wade, war_drum heave]}
  - {tune: coil, level: -1, parts: [reed melody -1, theorbo wade, war_drum heave, drips mire]}
  - {tune: rearing, parts: [horns melody -1, reed melody, lute coils, bass_viol wade, war_drum heave]}
  - {tune: coil, parts: [reed ornate, viol harmony, theorbo wade, frame_drum heave, drips mire]}
  - {tune: rearing, parts: [horns melody -1, fiddle melody, reed harmony, lute coils, bass_viol wade, war_drum heave, tabor heave]}
  - {tune: close, parts: [drips mire, bass_viol once, war_drum once]}
