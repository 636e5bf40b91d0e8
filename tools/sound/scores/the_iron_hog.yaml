# A boss: an engine's march in C minor, beaten out on an anvil.
key: Bb Eb Ab
tonic: C,
bar: 8
eighth: 0.2
slows: false
hall: 1.3
figures:
  piston: 1! 1 8 1 1! 1 8 5
  stamp: 1!:2 1:2 1!:2 1 1
  forge: z:2 1!:2 z 5 1!:2
  cogs: 1! 5 3 5 1! 5 3:0.5 3:0.5 5
  blast: z:2 1+5!:1.5 z:2.5 1+5!:1.5 z:0.5
  once: 1!:8
tunes:
  crank: {chords: Cm | Cm}
  rolling:
    melody: C2 C C G,2 C2 | E2 D C D2 G,2 | C2 C C G,2 C2 | F2 E F G4 | A2 A A G2 E2 | F2 F F E2 C2 | _D2 F2 A2 F2 | D2 =B,2 G,4
    chords: Cm | Cm G | Cm | Fm Cm | Ab Cm | Fm Ab | Db | G
  steam:
    melody: c3 c G2 c2 | e3 d c2 G2 | A3 A c2 A2 | G6 z2 | f3 f e2 c2 | _d3 _d c2 A2 | G2 =B2 d2 =B2 | c6 z2
    chords: Cm | Cm | Fm | Cm | Fm Ab | Db Fm | G | Cm
  close: {chords: Cm}
form:
  - {tune: crank, parts: [anvil forge, war_drum stamp, theorbo piston]}
  - {tune: rolling, level: -1, parts: [horns melody, theorbo piston, war_drum stamp, anvil forge]}
  - {tune: steam, parts: [trumpet melody, horns blast, theorbo piston, war_drum stamp, bones cogs]}
  - {tune: rolling, level: -1, parts: [reed ornate 1, viol piston, anvil cogs, frame_drum stamp]}
  - {tune: steam, parts: [trumpet melody, horns harmony -1, theorbo piston, war_drum stamp, anvil forge, tabor cogs]}
  - {tune: close, parts: [anvil once, war_drum once, theorbo once]}
