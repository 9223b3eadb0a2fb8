format: 1
id: orchard
name: {fr: Le verger, en: The Orchard}
languages: [fr, en]
description:
  fr: Tous ensemble, cueillez les fruits avant l’arrivée du corbeau.
  en: All together, pick the fruit before the raven arrives.
players: {min: 1, max: 4, age: 3, minutes: 10}
colour: "#4f8a3d"

rules:
  fr: |
    Chacun des quatre arbres porte {fruit} fruits. Le corbeau est à {raven} pas de la porte du verger.

    À votre tour, lancez le dé.

    - Une couleur : cueillez un fruit de cet arbre, s’il lui en reste.
    - Le panier : cueillez le fruit de votre choix.
    - Le corbeau : il avance d’un pas.

    Tout le monde gagne quand les arbres sont vides. Tout le monde perd au dernier pas du corbeau.
  en: |
    Each of the four trees has {fruit} fruit. The raven is {raven} steps from the orchard’s gate.

    On your turn, roll the die.

    - A colour: pick a fruit from that tree, if it has one.
    - The basket: pick any one fruit.
    - The raven: it takes a step.

    Everybody wins when the trees are bare. Everybody loses at the raven’s last step.

constants: {fruit: 4, raven: 5}

variables:
  left: {name: {fr: Fruits, en: Fruit}, per: square, kinds: [tree], start: fruit, show: counters, icon: fruit}

pieces:
  bird: {name: {fr: Le corbeau, en: The raven}, per: game, colour: "#22252b", icon: bird}

dice:
  die:
    name: {fr: Dé, en: Die}
    faces: [red, green, yellow, blue, basket, crow]
    labels:
      red: {fr: rouge, en: red}
      green: {fr: vert, en: green}
      yellow: {fr: jaune, en: yellow}
      blue: {fr: bleu, en: blue}
      basket: {fr: panier, en: basket}
      crow: {fr: corbeau, en: raven}
    colours: {red: "#c8372d", green: "#2f8a4c", yellow: "#d9a400", blue: "#3b56b8", basket: "#8a5a33", crow: "#22252b"}
    icons: {red: fruit, green: fruit, yellow: fruit, blue: fruit, basket: basket, crow: bird}

turn:
  - roll: die
  - if: roll == 'crow'
    then:
      - move_piece: {among: pieces(bird), by: 1}
      - if: target == raven
        then: {lose: players}
    else:
      - if: roll == 'basket'
        then:
          - choose_square:
              prompt: {fr: "Sur quel arbre cueillez-vous ?", en: "Which tree do you pick from?"}
              where: target.left
        else:
          - set: {target: roll}
      - if: target.left
        then: {add: {target.left: -1}}
      - if: sum(s.left for s in squares) == 0
        then: {win: players}

kinds:
  tree: {name: {fr: Arbre, en: Tree}, legend: {fr: Cueillez tous ses fruits., en: Pick all its fruit.}, icon: tree}
  gate:
    name: {fr: Porte, en: Gate}
    legend: {fr: "Si le corbeau arrive devant, sur la case {raven}, tout le monde perd.", en: "If the raven reaches it, on square {raven}, everybody loses."}
    icon: prison

messages:
  event.variable.square: {fr: "{square} : il en reste {value}.", en: "{square}: {value} left."}

regions:
  cherries: {name: {fr: Cerises, en: Cherries}, colour: "#c8372d"}
  apples: {name: {fr: Pommes, en: Apples}, colour: "#2f8a4c"}
  pears: {name: {fr: Poires, en: Pears}, colour: "#d9a400"}
  plums: {name: {fr: Prunes, en: Plums}, colour: "#3b56b8"}

board:
  routes:
    path: [nest, 1..raven, gate]
  squares:
    nest: {name: {fr: Nid, en: Nest}, at: [0, 3.3]}
    gate: {kind: gate, at: [7.6, 3.3]}
    red: {kind: tree, name: {fr: Cerisier, en: Cherry tree}, region: cherries, at: [0, 0, 2, 2.8]}
    green: {kind: tree, name: {fr: Pommier, en: Apple tree}, region: apples, at: [2.2, 0, 2, 2.8]}
    yellow: {kind: tree, name: {fr: Poirier, en: Pear tree}, region: pears, at: [4.4, 0, 2, 2.8]}
    blue: {kind: tree, name: {fr: Prunier, en: Plum tree}, region: plums, at: [6.6, 0, 2, 2.8]}
