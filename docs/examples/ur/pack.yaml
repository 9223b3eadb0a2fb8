format: 1
id: ur
name: {fr: Le jeu royal d’Ur, en: The Royal Game of Ur}
languages: [fr, en]
description:
  fr: Une course de Mésopotamie, vieille de plus de quatre mille ans, selon les règles d’Irving Finkel.
  en: A race from Mesopotamia, over four thousand years old, by Irving Finkel’s rules.
players: {min: 2, max: 2, age: 6, minutes: 25}
colour: "#6b4423"

rules:
  fr: |
    Chacun a {pieces} pions, à mener au bout de son parcours : quatre cases à soi, les huit du milieu, puis deux à soi.

    À votre tour, lancez les quatre dés, qui donnent de 0 à 4. Avancez un pion d’autant, ou faites-en entrer un. Si vous pouvez jouer, vous le devez.

    - Un pion ne s’arrête jamais sur un pion de son camp.
    - S’il s’arrête sur un pion adverse, il le renvoie au départ.
    - Une rosette fait rejouer. Sur celle du milieu, on ne peut pas être pris.
    - Il faut le compte exact pour sortir.

    Le premier qui a sorti tous ses pions gagne.
  en: |
    Each player has {pieces} pieces to bring to the end of their route: four squares of their own, the eight in the middle, then two of their own.

    On your turn, roll the four dice, which give 0 to 4. Move one piece by that many, or bring one in. You must move if you can.

    - A piece never ends on one of its own side.
    - Ending on a rival sends it back to wait.
    - A rosette gives another roll. A piece on the middle one cannot be taken.
    - A piece leaves by the exact count.

    The first with every piece off wins.

constants: {pieces: 7}

pieces:
  stone: {name: {fr: Pion, en: Piece}, count: pieces, routes: [light, dark]}

dice:
  sticks: {name: {fr: Dés à deux faces, en: Two-sided dice}, faces: [0, 1], count: 4}

turn:
  - roll: sticks
  - move_piece:
      by: roll
      unless: mine(target) or (target == 8 and rivals(target))
      then: {send_back: rivals(target)}

goal: {when: all_home(me)}

kinds:
  rosette:
    name: Rosette
    legend: {fr: Rejouez., en: Roll again.}
    icon: rosette
    colour: "#c2452d"
    effects: extra_turn

board:
  routes:
    light: {colour: "#c98a12", squares: [a0, a1..a4, 5..12, a13..a15]}
    dark: {colour: "#1f4e8c", squares: [b0, b1..b4, 5..12, b13..b15]}
  grid: |
    a0 a0 a0 a0 a15 a15 a15 a15
    a4 a3 a2 a1 .   .   a14 a13
    5  6  7  8  9   10  11  12
    b4 b3 b2 b1 .   .   b14 b13
    b0 b0 b0 b0 b15 b15 b15 b15
  squares:
    a4: {kind: rosette}
    b4: {kind: rosette}
    8: {kind: rosette}
    a14: {kind: rosette}
    b14: {kind: rosette}
