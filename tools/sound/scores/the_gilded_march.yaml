# The title: a stately march in D Mixolydian.
key: F#
tonic: D,
bar: 8
eighth: 0.31
hall: 2.2
figures:
  flow: 1! 5 8 10 12! 10 8 5
  strum: 1+5+8+10!:3 8+10 5+8+10!:2 8+10+12:2
  tread: 1!:4 1:3 1
  held: 1!:4 1:4
  march: 1!:3 5 1!:2 5 5
  ruffle: z:2 1! 1:0.5 1:0.5 z:2 1! 1
  last: 1+5+8+10+12+15!:8
  once: 1!:8
tunes:
  opening: {chords: D | C G}
  theme:
    melody: D3 E F2 A2 | G2 F E D2 A,2 | C3 D E2 G2 | F2 E D E4 |
            D3 E F2 A2 | B2 c B A2 F2 | G2 F D E2 C2 | D8
    chords: D | G D | C | D Am | D | G D | G C | D
  answer:
    melody: d3 c B2 A2 | B2 G2 D4 | c3 B A2 G2 | A2 F2 D2 F A |
            B3 A B2 d2 | e3 d c2 G2 | A2 B c B2 G2 | A8
    chords: G | G | C:4 Am:2 C:2 | D | G | C | Am G | D
  shadow:
    melody: B4 F2 A2 | G3 F E4 | E2 G2 c2 B2 | A8
    chords: Bm | Em | C | Am D
  close: {melody: D8, chords: D}
form:
  - {tune: opening, level: -2, parts: [harp flow, consort drone]}
  - {tune: theme, level: -2, parts: [horn melody, harp flow, consort drone, theorbo tread]}
  - {tune: answer, level: -1.5, parts: [flute melody, harp flow, consort pad, bass_viol held]}
  - {tune: theme, level: -1, parts: [recorder ornate 1, fiddle melody, lute strum, theorbo tread, frame_drum march]}
  - {tune: shadow, level: -3, parts: [viol melody -1, harp flow 1, choir pad]}
  - {tune: answer, level: -0.5, parts: [fiddle melody, horn harmony, harp flow, bass_viol held, frame_drum march]}
  - {tune: theme, parts: [horns melody, flute melody 1, choir pad, lute strum, bass_viol held, frame_drum march, tabor ruffle]}
  - {tune: close, level: -2, parts: [horns melody, choir pad, harp last, theorbo once, frame_drum once]}
