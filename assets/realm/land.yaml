# yaml-language-server: $schema=../../maps/schemas/realm.json
places:
  plains: {name: Plains, text: "the plains of {name}", kind: wild, quarters: 1,
           holds: [dragons, imps, wolves, horses]}
  forest: {name: Forest, text: "the forest of {name}", kind: wild, quarters: 4,
           holds: [dragons, imps, wolves, wolves]}
  hills: {name: Hills, text: "the hills of {name}", kind: wild, quarters: 3,
          holds: [dragons, trolls, wolves, wolves]}
  mountains: {name: Mountains, text: "the mountains of {name}", kind: wild, quarters: 8, toil: 2,
              holds: [dragons, dragons, trolls, wolves]}
  wastes: {name: Frozen wastes, text: "the frozen wastes of {name}", kind: barrier}
  city: {name: City, text: "the city of {name}", holds: [dragons, shelter, shelter, springs],
         stronghold: {growth: 100, cover: 50, cover_a_level: 2, rules_a_region: true}}
  fortress: {name: Fortress, text: "the fortress of {name}",
             holds: [dragons, wolves, shelter, shelter], stronghold: {growth: 50, cover: 30}}
  fountain: {name: Fountain, text: "the fountain of {name}", refreshes: 40,
             holds: [imps, springs, springs, springs]}
  gate: {name: Gate, text: "the gate of {name}", mouth: true,
         holds: [dragons, claws, flames, blood]}
  hall: {name: Hall, text: "the hall of {name}", holds: [trolls, shelter, shelter, blood]}
  hut: {name: Hut, text: "the hut of {name}", holds: [imps, wolves, shelter, shelter]}
  palace: {name: Palace, text: "the palace of {name}", mouth: true,
           holds: [dragons, horses, claws, blood]}
  pit: {name: Pit, text: "the pit of {name}", mouth: true, holds: [trolls, wolves, thorns, springs]}
  stones: {name: Standing stones, text: "the stones of {name}",
           holds: [dragons, flames, flames, languor]}
  temple: {name: Temple, text: "the temple of {name}", mouth: true,
           holds: [flames, thorns, blood, languor]}
  tower: {name: Tower, text: "the tower of {name}", holds: [message, message, message, message]}
  tunnel: {name: Tunnel, text: "the tunnel of {name}", kind: tunnel,
           holds: [dragons, imps, trolls, trolls]}
  great_fortress: {name: Great fortress, text: "the great fortress of {name}",
                   holds: [dragons, wolves, shelter, shelter],
                   stronghold: {growth: 200, cover: 35, great_garrison: 2300}}

encounters:
  dragons: {name: Dragons, kills: 35, art: dragons}
  trolls: {name: Trolls, kills: 25, art: trolls}
  wolves: {name: Wolves, kills: 15, art: wolves}
  imps: {name: Imps, kills: 10, art: imps}
  horses: {name: Wild horses, mounts: true, art: horses,
           description: A lord on foot tames one and rides on.}
  flames: {name: Flames of dawn, quarters: 31, description: The day's hours come back.}
  claws: {name: Claws of night, quarters: 0, description: The day ends at once.}
  blood: {name: Blood of courage, morale: 255, description: Morale is at its highest.}
  thorns: {name: Thorns of despair, morale: 0, description: All morale is lost.}
  springs: {name: Springs of life, energy: 255, description: Energy is at its highest.}
  languor: {name: Deadly languor, energy: 0, description: All energy is lost.}
  shelter: {name: Shelter, rests: 60, description: Some energy comes back.}
  message: {name: A message, tells: true, description: The watchers tell what they have seen.}

naming:
  openings:
    names: [Al, Ar, Bal, Bel, Bor, Bran, Cal, Car, Cor, Dal, Dor, Dun, El, Er, Fal, Fen, Fror, Gal,
            Gar, Glim, Hal, Har, Hol, Hrim, Il, Is, Jor, Kal, Kel, Kor, Lan, Lor, Mel, Mer, Mor,
            Nar, Nor, Ol, Or, Ran, Rim, Sor, Sil, Skar, Tal, Tar, Thur, Tir, Ul, Vel, Var, Vin, Wen,
            Wyr, Yr]
  middles:
    names: ["-", -ad-, -en-, -ev-, -ol-, -ar-, -ith-]
  endings:
    - names: [-orn, -uk, -ay, -ane]
    - names: [-il, -ium, -ak, -esh]
    - names: [-iel, -ia, -arg, -ad]
    - names: [-im, -eon, -and, -un]
