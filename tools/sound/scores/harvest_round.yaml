# For play: a slip jig in G Mixolydian.
tonic: G,,
bar: 9
eighth: 0.215
hall: 1.6
figures:
  skip: 1+5+8!:2 8+10 5+8+10:2 8+10 5+8+10:2 8
  ripple: 1! 5 8 10! 8 5 8! 10 12
  three: 1!:3 1:3 1:3
  held: 1!:6 1:3
  jig: 1!:2 5 1:2 5 1 5 5
  shake: z:3 1:3 1!:3
  last: 1+5+8+10+12!:9
tunes:
  opening: {chords: G | F F G}
  sheaves:
    melody: G2 B d2 B d c B | A2 F F2 A c B A | G2 B d2 B d e f | g2 d c B A G3 |
            G2 B d2 B d c B | A2 c f2 c A B c | B2 G c2 A d2 B | c B A F2 A G3
    chords: G | F | G | G F G | G | F | G F G | F F G
  ring:
    melody: g2 e c2 e g f e | d2 B G2 B d3 | f2 d A2 d f e d | e2 c G2 c e3 |
            g2 e c2 e g a g | f2 c A2 c f3 | e d c d2 B c2 A | B A G F2 A G3
    chords: C | G | Dm | C | C | F | C G F | G F G
  dusk:
    melody: E3 G3 c3 | B6 G3 | A3 c3 f3 | e6 c3 | d3 f3 d3 | c3 A3 F3 | G3 A3 c3 | d9
    chords: C | G | F | C | Dm | F | C F F | G
  close: {chords: G}
form:
  - {tune: opening, parts: [harp ripple]}
  - {tune: sheaves, level: -1.5, parts: [harp melody, viol drone, theorbo three]}
  - {tune: sheaves, level: -1, parts: [fiddle melody, lute skip, frame_drum jig]}
  - {tune: ring, level: -0.5, parts: [flute melody, lute skip, theorbo three, frame_drum jig]}
  - {tune: dusk, level: -2, parts: [horn melody -1, harp ripple 1, bass_viol held]}
  - {tune: ring, level: -1, parts: [dulcimer melody, viol harmony -1, organ pad, theorbo three]}
  - {tune: sheaves, parts: [recorder ornate, fiddle harmony, lute skip, theorbo three, frame_drum jig, tambourine shake]}
  - {tune: close, parts: [lute last, viol drone]}
