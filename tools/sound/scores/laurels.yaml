# Victory: the title's opening, turned to D major.
key: F# C#
tonic: D,
bar: 8
eighth: 0.24
hall: 2.2
figures:
  flow: 1! 5 8 10 12! 10 8 5
  beat: 1!:3 5 1!:2 5 5
  last: 1+5+8+10+12+15+17!:8
  once: 1!:8
tunes:
  flourish:
    melody: D3 E F2 A2 | B2 A G A2 F2 | G3 A B2 d2 | e2 d2 c2 A2
    chords: D | G D | G | Em:2 G:2 A:4
  close: {melody: d8, chords: D}
form:
  - {tune: flourish, parts: [trumpet melody, horns harmony, harp flow, theorbo beat, frame_drum beat]}
  - {tune: close, parts: [trumpet melody, horns harmony, choir pad, harp last, war_drum once, chimes once]}
