# A boss: a tarantella in A minor.
tonic: A,,
bar: 6
eighth: 0.17
slows: false
hall: 1.4
figures:
  thrash: 1+5+8+10!:2 8+10 5+8+10!:2 8+10
  run: 1! 5 8 10! 8 5
  two: 1!:3 5:3
  gallop: 1!:2 5 1!:2 5
  heavy: 1!:3 1:3
  shake: 1! z 1 1! 1 1
  once: 1+5+8!:6
tunes:
  opening: {chords: Am | Am | F | E}
  chase:
    melody: A2 B c B A | e3 e d c | d2 B G A B | d3 d c B | c2 A F G A | c2 d c B A | B2 ^G E ^G B | e3 E3
    chords: Am | Am | G | G | F | F | E | E
  knives:
    melody: a2 e c d e | f2 d A3 | g2 d B c d | e2 c G3 | f e d e d c | d c B c B A | ^G A B e2 ^G | A3 z3
    chords: Am | Dm | G | C | Dm Am | G Am | E | Am
  queen:
    melody: e6 | f3 e3 | d6 | B3 d3 | c6 | d3 c3 | B6 | ^G6
    chords: Am | Dm Am | G | G | F | Dm F | E | E
  close: {chords: Am}
form:
  - {tune: opening, parts: [lute thrash, war_drum heavy]}
  - {tune: chase, level: -1, parts: [fiddle melody, lute thrash, theorbo two, frame_drum gallop]}
  - {tune: knives, parts: [fiddle melody, lute thrash, theorbo two, war_drum heavy, tambourine shake]}
  - {tune: queen, parts: [horns melody -1, dulcimer run, consort pad, theorbo two, war_drum heavy]}
  - {tune: chase, level: -1, parts: [dulcimer melody, bass_viol two, lute run, bones shake, frame_drum gallop]}
  - {tune: knives, parts: [recorder melody, fiddle harmony, lute thrash, theorbo two, war_drum heavy]}
  - {tune: queen, parts: [fiddle melody, horns harmony -1, lute run, choir pad, war_drum heavy, tabor gallop]}
  - {tune: knives, parts: [fiddle melody, reed melody -1, lute thrash, theorbo two, war_drum heavy, tambourine shake]}
  - {tune: close, parts: [lute once, war_drum once]}
