# Petitions from holdings.
petitions:
  hamlets_tower:
    name: A tower like theirs
    mild: true
    weight: 3
    once: true
    about: {a: holding, kind: hamlet}
    say:
      who: hodge
      text: We should like a tower. Failing that, we should like to know what we pay rent for.
      answers:
        - text: Build it.
          costs: 180
          then: {build: {kind: tower}}
        - text: Keep the rent, and buy pitchforks.
          then: {proclaim: rent_remitted, muster: {units: {militia: 3}, at: subject, seconds: 300}}
        - text: For the view.
          default: true
          then: {delay_raid_seconds: -45}

  seed_corn:
    name: The seed corn
    weight: 3
    once: true
    about: {a: holding, kind: hamlet, level_below: 3}
    say:
      who: osbert
      text: >-
        The hamlet has hidden a barn full of seed corn from us. They had the idea of planting it.
      answers:
        - text: Sell it for them.
          then: {move_gold: {gold: 400, to: subject}, proclaim: lean_year}
        - text: Send them more.
          costs: 200
          then: {bestow: {levels: 1}}
        - text: Let them experiment.
          default: true
          then: {chance_percent: 50, then: {bestow: {levels: 1}}, else: {proclaim: lean_year}}

  deep_seam:
    name: A deeper seam
    weight: 4
    once: true
    about: {a: holding, kind: mine}
    say:
      who: pitman
      text: >-
        We have struck a seam as thick as my arm. Something on the other side has struck back,
        twice.
      answers:
        - text: Dig on.
          note: Whatever it is, it digs too.
          then:
            - {proclaim: rich_seam, wait_seconds: 150}
            - if: {subject: {}}
              say:
                who: pitman
                text: The knocking has stopped. Now it is more of a chewing.
                answers:
                  - text: Bring the roof down on it.
                    then: {bestow: {health_percent: -50}, proclaim: shut_gallery}
                  - text: One more cartload.
                    then:
                      {move_gold: {gold: 300, to: subject}, proclaim: something_woke, delay_raid_seconds: -210}
        - text: Wall it up, politely.
          default: true
          then: {delay_raid_seconds: 60}

  millers_thumb:
    name: The miller's thumb
    mild: true
    weight: 3
    once: true
    about: {a: holding, kind: mill}
    say:
      who: tansy
      text: >-
        The miller weighs his thumb with every sack. By now we have bought it nine hundred times.
      answers:
        - text: Tax the thumb.
          then: {move_gold: {gold: 350, to: subject}, proclaim: dear_bread}
        - text: Send honest scales.
          costs: 150
          then: {proclaim: cheap_bread}
        - text: It is a fine thumb.
          default: true
          note: He lends you his sons.
          then: {muster: {units: {militia: 2}, at: subject, seconds: 300}, proclaim: ill_talk}

  bridge_toll:
    name: Both ways
    mild: true
    weight: 3
    once: true
    about: {a: holding, kind: toll_house}
    say:
      who: old_wat
      text: >-
        Raise the toll, sire, and folk will take my ferry. I would be grateful. So would the men in
        the reeds.
      answers:
        - text: Raise it.
          then: {proclaim: high_toll}
        - text: Buy the men in the reeds.
          costs: 150
          then: {muster: {units: {militia: 3}, at: subject, seconds: 360}, delay_raid_seconds: 120}
        - text: Stick to rowing.
          default: true
          then: {delay_raid_seconds: -45}

  sealed_door:
    name: Do not open
    weight: 3
    once: true
    about: {a: holding, kind: old_ruin}
    say:
      who: mirabilis
      text: >-
        There is a door under the ruin, marked “Do not open” in nine languages. Think of the
        scholarship!
      answers:
        - text: Open it.
          then: {move_gold: {gold: 500, to: subject}, proclaim: door_ajar, delay_raid_seconds: -300}
        - text: Only copy the inscription.
          costs: 100
          then: {proclaim: cheap_wonders}
        - text: Add a tenth language.
          default: true
          then: {delay_raid_seconds: 120}

  lease:
    name: A pleasant spot
    weight: 2
    about: {a: holding, raids_in_seconds: 150, pick: farthest}
    say:
      who: black_bertram
      text: >-
        A nice {kind}, and such a long way from help. My lads could winter there. They eat very
        little but money.
      answers:
        - text: Let them live off its till.
          then:
            - muster: {units: {militia: 5}, at: subject, seconds: 180}
              move_gold: {percent: 100, from: subject}
            - wait_seconds: 90
            - move_gold: {percent: 100, from: subject}
        - text: Pay them from here.
          costs: 220
          then: {muster: {units: {militia: 5}, at: subject, seconds: 180}}
        - text: It is draughty.
          default: true
          note: He has other customers.
          then: {delay_raid_seconds: -60}

edicts:
  rent_remitted:
    name: Rent remitted
    art: holding
    seconds: 180
    modifiers: [{figure: income, percent: 0, of: [hamlet]}]
  lean_year:
    name: A lean year
    art: holding
    seconds: 300
    modifiers: [{figure: income, percent: 30, of: [hamlet]}]
  rich_seam:
    name: A rich seam
    art: holding
    seconds: 150
    modifiers: [{figure: income, percent: 170, of: [mine]}]
  shut_gallery:
    name: A fallen gallery
    art: holding
    seconds: 120
    modifiers: [{figure: income, percent: 20, of: [mine]}]
  something_woke:
    name: Something woke
    art: warning
    seconds: 300
    modifiers: [{figure: raids, percent: 200, of: [mine]}]
  dear_bread:
    name: Dear bread
    art: shop
    seconds: 240
    modifiers: [{figure: income, percent: 70, of: [market]}]
  cheap_bread:
    name: Cheap bread
    art: shop
    seconds: 300
    modifiers: [{figure: income, percent: 125, of: [market]}]
  high_toll:
    name: A high toll
    art: scales
    seconds: 300
    modifiers:
      - {figure: income, percent: 220, of: [toll_house]}
      - {figure: raids, percent: 180, of: [toll_house]}
  door_ajar:
    name: A door ajar
    art: skull
    seconds: 240
    modifiers: [{figure: raids, percent: 220, of: [old_ruin]}]
