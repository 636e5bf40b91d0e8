# A boss: a rowing song in B minor, through a blizzard.
key: F# C#
tonic: B,,
bar: 8
eighth: 0.205
slows: false
hall: 2.6
figures:
  oars: 1!:3 1!:3 5:2
  sleet: 8! 5 1 10! 8 5 12! 8
  shields: 1! z 1 1! z 1 1! 1
  gale: 1:8
tunes:
  fjord: {chords: Bm | Bm}
  oath:
    melody: B,3 F3 F2 | E3 D E F3 | G3 F3 D2 | E3 C3 A,2 | B,3 F3 B2 | A3 F G A3 | G3 E3 C2 | B,6 z2
    chords: Bm | A:5 Bm:3 | G:3 Bm:5 | A | Bm | D | Em:6 F#m:2 | Bm
  blizzard:
    melody: f3 d3 B2 | g3 d3 B2 | f3 d e f2 a | e6 z2 | g3 e3 B2 | =c3 e3 g2 | f3 c3 ^A2 | B6 z2
    chords: Bm | G | D | A | Em | C | F# | Bm
  close: {chords: Bm}
form:
  - {tune: fjord, parts: [wind gale, war_drum oars, horns drone, theorbo oars]}
  - {tune: oath, level: -1, parts: [horns melody, bass_viol oars, war_drum oars, wind gale]}
  - {tune: blizzard, parts: [icicles melody, fiddle melody, harp sleet, consort pad, theorbo oars, war_drum oars]}
  - {tune: oath, parts: [choir melody, horns melody -1, dulcimer sleet, theorbo oars, war_drum oars, tabor shields]}
  - {tune: blizzard, parts: [horns melody -1, icicles melody, choir pad, viol sleet, bass_viol oars, war_drum oars, tabor shields]}
  - {tune: close, parts: [wind gale, horns drone, war_drum gale, theorbo gale]}
