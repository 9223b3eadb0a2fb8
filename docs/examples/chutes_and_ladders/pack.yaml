format: 1
id: chutes_and_ladders
name: {fr: Échelles et toboggans, en: Chutes and Ladders}
languages: [fr, en]
description:
  fr: Une course de pur hasard jusqu’à la case 100.
  en: A race of pure luck to square 100.
players: {min: 1, max: 6, age: 4, minutes: 15}
colour: "#2a6f97"

rules:
  fr: |
    À votre tour, lancez le dé et avancez d’autant. Une échelle vous fait monter, un toboggan vous fait descendre. Plusieurs pions peuvent partager une case.

    Le premier qui tombe juste sur la case 100 gagne. Si le dé vous mène trop loin, vous ne bougez pas.
  en: |
    On your turn, roll the die and move on by that many squares. A ladder takes you up, and a chute takes you down. Pawns may share a square.

    The first to land exactly on 100 wins. If the die would take you too far, you stay where you are.

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6}

turn:
  - roll: die
  - move: roll

kinds:
  start:
    name: {fr: Départ, en: Start}
    legend: {fr: Tous les pions partent d’ici., en: Every pawn sets off from here.}
    icon: flag
  ladder:
    name: {fr: Échelle, en: Ladder}
    legend: {fr: Montez en haut de l’échelle., en: Climb to the top of the ladder.}
    icon: ladder
    colour: "#3d8b5a"
    effects:
      - go_to: square.to
  chute:
    name: {fr: Toboggan, en: Chute}
    legend: {fr: Glissez en bas du toboggan., en: Slide to the foot of the chute.}
    icon: chute
    colour: "#c8553d"
    effects:
      - go_to: square.to
  finish:
    name: {fr: Arrivée, en: Finish}
    legend: {fr: Vous avez gagné., en: You have won.}
    icon: trophy
    effects: win

board:
  length: 100
  overshoot: stay
  layout: snake
  squares:
    0: {kind: start}
    1: {kind: ladder, to: 38}
    4: {kind: ladder, to: 14}
    9: {kind: ladder, to: 31}
    16: {kind: chute, to: 6}
    21: {kind: ladder, to: 42}
    28: {kind: ladder, to: 84}
    36: {kind: ladder, to: 44}
    47: {kind: chute, to: 26}
    49: {kind: chute, to: 11}
    51: {kind: ladder, to: 67}
    56: {kind: chute, to: 53}
    62: {kind: chute, to: 19}
    64: {kind: chute, to: 60}
    71: {kind: ladder, to: 91}
    80: {kind: ladder, to: 100}
    87: {kind: chute, to: 24}
    93: {kind: chute, to: 73}
    95: {kind: chute, to: 75}
    98: {kind: chute, to: 78}
    100: {kind: finish}
