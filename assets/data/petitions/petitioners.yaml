characters:
  osbert: {name: Osbert Crabbe, title: Chancellor, portrait: chancellor}
  harl: {name: Captain Harl, title: of the town watch, portrait: captain}
  pomfret: {name: Master Pomfret, title: Lender of money, portrait: merchant}
  tansy: {name: Goodwife Tansy, title: for the townsfolk, portrait: reeve}
  brann: {name: Master Brann, title: for the crafts, portrait: smith}
  ermengild: {name: Mother Ermengild, title: Abbess, portrait: abbess}
  old_wat: {name: Old Wat, title: Has been everywhere, portrait: ferryman}
  avice: {name: Lady Avice, title: Patron of the arts, portrait: lady}
  fulk: {name: Lord Fulk, title: Your cousin, portrait: lord}
  hooded_friend: {name: A friend, title: No names, portrait: stranger}
  joan: {name: Joan, title: The chandler's daughter, portrait: bride}
  dunn: {name: Dunn, title: Senior collector, portrait: collector}
  gaffer: {name: The gaffer, title: for the crew, portrait: worker}
  honest_hob: {name: Honest Hob, title: Outlaw, portrait: bandit_chief}
  snik: {name: Snik, title: Goblin ambassador, portrait: goblin}
  granny_sedge: {name: Granny Sedge, title: of the marsh, portrait: bog_hag}
  black_bertram: {name: Black Bertram, title: Free captain, portrait: renegade}
  mirabilis: {name: Doctor Mirabilis, title: Of several universities, portrait: alchemist}
  late_baron: {name: The late baron, title: Landowner, portrait: skeleton}
  piper: {name: A piper, title: In motley, portrait: minstrel}
  hodge: {name: Hodge, title: for the hamlet, portrait: farmer}
  malt: {name: Malt, title: of the Three Tuns, portrait: innkeeper}
  pitman: {name: The mine foreman, title: Knows what is under you, portrait: miner}
  jerome: {name: Father Jerome, title: for the shrine, portrait: priest}
  nipper: {name: Nipper, title: Of no address, portrait: urchin}
  widow_ash: {name: Widow Ash, title: Lays people out, portrait: widow}
