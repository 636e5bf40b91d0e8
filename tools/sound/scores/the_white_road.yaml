# For the realm by day: a riding song in B minor, at an easy canter.
key: F# C#
tonic: B,,
bar: 6
eighth: 0.3
hall: 3.2
figures:
  ride: 1!:2 5 8!:2 5
  drift: 1! 5 8 12 10 8
  canter: 1!:2 1 5:3
  held: 1!:6
  harness: z:3 1:3
  flakes: z:2 8 5:3
  last: 1+5+8+12+15!:6
tunes:
  opening: {chords: Bm | Bm}
  out:
    melody: B,2 F F2 E | F2 A B3 | A2 F D2 F | E6 | D2 E G2 B | A2 F D3 | E2 D C2 A, | C6
    chords: Bm | Bm | D | A | G | D | A | F#m
  home:
    melody: B,2 F F2 E | F2 A B2 c | d3 B2 G | A6 | B2 G E2 G | F2 D B,2 D | E2 D C2 A, | B,6
    chords: Bm | Bm | G | D | Em | Bm | A | Bm
  ridge:
    melody: d3 B2 d | e3 c2 A | f3 e2 d | c3 A3 | B2 d g2 f | e2 d B3 | c2 d e2 c | f6
    chords: G | A | D | F#m | G | Em | A | F#m
  plain:
    melody: B2 f f2 e | d6 | B2 e e2 d | c6
    chords: Bm | G | Em | F#m
  close: {chords: Bm}
form:
  - {tune: opening, level: -1, parts: [harp ride, consort drone, wind held]}
  - {tune: out, level: -1.5, parts: [horn melody, harp ride, wind held]}
  - {tune: home, level: -1, parts: [horn melody, harp ride, consort pad, theorbo held, frame_drum canter]}
  - {tune: ridge, level: -0.5, parts: [flute ornate, harp drift, choir pad, bass_viol held, frame_drum canter]}
  - {tune: plain, level: -3, parts: [icicles melody, choir pad, wind held]}
  - {tune: out, level: -1.5, parts: [flute ornate 1, lute ride, theorbo held, chimes flakes]}
  - {tune: ridge, level: -0.5, parts: [fiddle melody, horn harmony -1, harp drift, bass_viol held, frame_drum canter, tambourine harness]}
  - {tune: home, parts: [horns melody, flute melody 1, harp ride, choir pad, theorbo held, frame_drum canter, tambourine harness]}
  - {tune: close, parts: [harp last, choir pad, wind held]}
