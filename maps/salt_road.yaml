# yaml-language-server: $schema=schemas/mission.json
name: The Salt Road
story: >-
  The tolls of Alder Ford have bought you a better castle, and with it a bad road. At its far end lie
  the pans of Saltwick, and no ham in the realm will see the spring unless their salt comes in before
  the frost.

  Every bandit in the hills knows it. They have already chosen their bushes.
hint: >-
  A mule with no guard is a dead mule. Put a guard bounty on it, and burn the hideouts that the
  bandits come from. A second trading post means a second mule.
victory_text: >-
  The cellars are white with salt, and a child could lead a mule to Saltwick. But the bandits' purses
  were full of goblin coin. Someone in the mountains was paying them.
gold: 3200
petitions: all
buildable: [warrior_guild, ranger_guild, rogue_guild, cleric_guild, market, smithy,
            house, tavern, tax_office, trading_post, fairground, temple, tower,
            hearth_shrine, hunt_shrine]
roster: [bandit, dire_wolf, slime, orc_brute]
goals:
  - {kind: trade, name: salt, trips: 36, deadline_seconds: 1500, text: Bring in 36 loads of salt}
  - {kind: destroy, targets: [wood_hideout], text: Burn the hideout in the oakwood north of the road}
  - {kind: destroy, targets: [crag_hideout], text: Burn the hideout in the crags above Saltwick}
  - {kind: repel, name: bandits, after: last_night, later: true, text: Beat off the bandits' last throw}
  - {kind: repel, name: wreckers, after: rich_prize, later: true, text: Beat off the wreckers}
  - {kind: repel, name: orcs, after: orcs_march, later: true, text: Beat off the hired orcs}
hints:
  - text: They are coming for the castle. Build towers by it, and gather your heroes with a rally flag.
    after: last_night
    before_seconds: 100
    gold_from: 200
  - text: Houses can be rebuilt. Keep your heroes alive, and the castle standing.
    after: last_night
  - text: Bandits are making for the road. Build a guild, and hire heroes to guard the mule.
    heroes_below: 1
    lacks: [warrior_guild, ranger_guild, rogue_guild, cleric_guild]
  - text: No one guards the mule. Hire heroes as soon as a guild is finished.
    heroes_below: 1
  - text: Build a market among the houses. Salt alone will not pay for your heroes.
    before_seconds: 960
    lacks: [market]
  - text: Put a bounty on the hideout in the oakwood, and fewer bandits will reach the road.
    found: wood_hideout
    heroes_from: 6
  - text: Every mule crosses Halfway Bridge. Clear its toll house and claim it, and each crossing pays.
    before_seconds: 720
    heroes_from: 4
    gold_from: 450
    lacks: [toll_house]
  - text: Holdings draw raids. When one is announced, click the holding and pay for a guard.
    before_seconds: 420
    has: [toll_house]
  - text: On the Court page, choose the Hearth or the Hunt. Will you fight by your tills, or in the hills?
    after_seconds: 120
    before_seconds: 420
    gold_from: 500
    lacks: [hearth_shrine, hunt_shrine]
  - text: Build a tax office in Saltwick, so that its gold need not walk the road.
    before_seconds: 960
    after_seconds: 180
    lacks: [tax_office]
  - text: Burn the hideout in the crags too, and Saltwick will dare to send all its salt at once.
    gone: [wood_hideout]
    standing: [crag_hideout]
    heroes_from: 8
  - text: Build a fairground among the houses, near a tower. A fair fills a till fast, and draws thieves.
    after_seconds: 420
    before_seconds: 600
    lacks: [fairground]
    gold_from: 450
waves:
  - at_seconds: 330
    place: north_track
    units: {bandit: 4}
    text: Word of the salt has got about. Bandits are coming down the north track.
  - at_seconds: 570
    place: hill_road
    units: {bandit: 6, dire_wolf: 2}
    text: Bandits are coming down the hill road, with wolves to scent the mules.
  - at_seconds: 780
    place: east_road
    units: {bandit: 7}
    text: Wreckers are coming along the coast to rob Saltwick itself.
  - after: last_night
    at_seconds: 60
    place: hill_road
    units: {bandit: 11, dire_wolf: 3, orc_brute: 4}
    text: The frost is near, and the hills have emptied for the last of the salt.
  - after: last_night
    at_seconds: 80
    place: north_track
    units: {bandit: 8, orc_brute: 2}
    text: Captain Brine is on the north track, with everyone who owes him a favour.
  - after: rich_prize
    at_seconds: 90
    place: west_road
    units: {bandit: 8}
    text: The wreckers have rowed round to the west road. They have brought sacks.
  - after: orcs_march
    at_seconds: 90
    place: west_road
    units: {bandit: 5, orc_brute: 12}
    text: The bandits have hired orcs. Someone is lending them gold.
characters:
  reeve: {name: Dame Pickering, title: Reeve of Saltwick, portrait: reeve}
  brine: {name: Captain Brine, title: Of no fixed hideout, portrait: bandit}
  ugg: {name: Ugrak, title: Orc of business, portrait: orc_brute}
events:
  # These are events, not waves, so that they stay away once the last fight has been called.
  - when: {seconds: 930}
    if: {not: {event: last_night}}
    then:
      wave: {place: west_road, units: {bandit: 12, orc_brute: 6}}
      hint: A gang has slipped round to the west road while your heroes watch the east.
  - when: {seconds: 1170}
    if: {not: {event: last_night}}
    then:
      wave: {place: east_road, units: {bandit: 16, dire_wolf: 4, orc_brute: 12}}
      hint: Every cutthroat on the coast is making for Saltwick.

  # With the hideouts burnt, the player chooses when the last fight comes, and so how large it is.
  - when: {all: [{fallen: wood_hideout}, {fallen: crag_hideout}, {not: {goal: salt}}]}
    every_seconds: 80
    then:
      - if: {flag: asked}
        then:
          say:
            who: reeve
            text: The sacks are tied, and so is the goat. Tonight?
            seconds: 20
            answers: &convoy
              - text: Bring it all in tonight.
                note: Every bandit comes for the castle in a minute. With under half in, so do the wreckers.
                if: {not: {trips: 18}}
                then: {meet_goal: salt}
              - text: Bring it all in tonight.
                note: Every bandit in the hills comes for the castle in a minute.
                if: {trips: 18}
                then: {meet_goal: salt}
              - text: Load by load, for now.
                note: She will ask again. A few bandits come now, and from 15:00 they can afford far more orcs.
                then:
                  if: {not: {goal: salt}}
                  wave: {place: north_track, units: {bandit: 5}}
                  hint: Bandits with nowhere to sleep are making for your beds.
        else:
          set: {asked: true}
          say:
            who: reeve
            text: >-
              With the hideouts burnt, I could load everything in Saltwick that has four legs, and
              bring you the rest in one night. Of course, every bandit in the hills would then know
              where it was.
            answers: *convoy
  - name: last_night
    when: {all: [{fallen: wood_hideout}, {fallen: crag_hideout}, {goal: salt}]}
    then:
      - add_goal: bandits
        say:
          who: brine
          text: >-
            You burnt both my houses, and I thought it unkind. But now you have put all the salt in
            one cellar, and I see that you were only tidying up for me. Expect us shortly.
  - name: rich_prize
    when: {event: last_night}
    if: {not: {trips: 18}}
    then: {add_goal: wreckers}
  - when: {event: last_night}
    if: {seconds: 900}
    then:
      say:
        who: ugg
        text: Brine pays us a thousand to knock your castle down. Mother says always get a second price.
        answers:
          - text: Here is more. Go home to your mother.
            note: Most of the orcs stay away, but that gold builds no towers.
            costs: 1200
          - {name: no_bid, text: Come and earn it.}
  - name: orcs_march
    when: {answer: no_bid}
    then: {add_goal: orcs}
