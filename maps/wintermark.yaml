# yaml-language-server: $schema=schemas/tale.json
name: The Wintermark
story: >-
  You broke the tyrant of the north, and thought the winter would end with him. But he left a
  daughter. Queen Skarra has stolen your son Oswin and turned his heart to ice. She keeps him on the
  Silent Plain, ringed by frozen wastes that only a tunnel passes, and she is gathering every lord
  who will listen to her.

  You have crossed into her land with two friends: Maelis the Seer, who alone can wake the boy, and
  Brannoch the Sage, who can read the Runes of the Thaw, if they are ever found. The rest of your
  army you must win here, one lord at a time.
hint: >-
  Send the Seer north early. The Prince and the Sage win lords whose character is like their own,
  and each lord won can ride out the same day to win more.
victory_text: >-
  The gate swings shut behind you. That night, for the first time in years, the eaves of the
  Hearthmark begin to drip.
watchwords: What is carried home is never lost.
buildings: {citadel: 2, barracks: 2, farm: 3, lumber_mill: 3, quarry: 3, mine: 3, wood_store: 3,
            stone_store: 3, ore_store: 3}
troops: {spearmen: 100}
