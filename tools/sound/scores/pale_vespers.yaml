# A boss: a chant in G minor, over an organ that will not rest.
key: Bb Eb
tonic: G,,
bar: 6
eighth: 0.21
slows: false
hall: 3.2
figures:
  toccata: 8! 5 10 5 12 5
  pedal: 1!:6
  pulse: 1!:4 1:2
  censer: z:2 8:2 5:2
tunes:
  nave: {chords: Gm | D}
  chant:
    melody: G4 A2 | B4 A2 | G2 ^F2 G2 | D6 | E4 G2 | c4 B2 | A2 G2 A2 | ^F6
    chords: Gm:4 D:2 | Gm:4 D:2 | Gm D Gm | Gm | Eb | Cm:4 Gm:2 | D Cm D | D
  response:
    melody: d4 d2 | e2 d2 c2 | d4 B2 | G6 | _A4 c2 | e4 c2 | d2 A2 ^F2 | G6
    chords: Gm | Cm | Bb | Eb | Ab | Cm | D | Gm
  close: {chords: Gm}
form:
  - {tune: nave, parts: [organ toccata 1, bass_viol pedal, bell pedal]}
  - {tune: chant, level: -1, parts: [choir melody -1, organ toccata 1, bass_viol pedal, frame_drum pulse]}
  - {tune: response, parts: [choir melody, organ toccata, bass_viol pedal, war_drum pulse, chimes censer]}
  - {tune: chant, level: -2, parts: [glass melody 1, harp toccata, organ pad, frame_drum pulse]}
  - {tune: response, parts: [organ melody, choir harmony, viol toccata, bass_viol pedal, war_drum pulse]}
  - {tune: response, parts: [choir melody, horns melody -1, organ toccata 1, bass_viol pedal, war_drum pulse, bell pedal]}
  - {tune: close, parts: [organ pad, bass_viol pedal, bell pedal]}
