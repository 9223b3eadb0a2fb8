format: 1
id: ludo
name: Ludo
languages: [fr, en]
description:
  fr: Le cousin des petits chevaux, seul ou par équipes de deux.
  en: The race round a cross, alone or in teams of two.
players: {min: 2, max: 4, age: 5, minutes: 40}
colour: "#2f7d4f"

rules:
  fr: |
    Chacun a {pieces} pions dans son enclos. Ils font le tour du plateau, remontent l’allée de leur couleur, et finissent au centre, avec le compte exact.

    À votre tour, lancez le dé et avancez un pion. Si vous pouvez jouer, vous le devez.

    - Il faut un 6 pour sortir un pion de l’enclos, sur sa case d’entrée.
    - Un 6 fait toujours rejouer.
    - Un pion peut en dépasser un autre, mais ne s’arrête pas sur un pion de son camp, sauf au centre.
    - S’il s’arrête sur un pion adverse, il le renvoie dans son enclos.

    Le premier qui a tous ses pions au centre gagne. À quatre, par équipes, ceux qui se font face gagnent ensemble, une fois tous leurs pions arrivés.
  en: |
    Each player has {pieces} pieces in their yard. They go round the board, up the lane of their colour, and into the centre, by an exact roll.

    On your turn, roll the die and move one piece. You must move if you can.

    - It takes a 6 to bring a piece from the yard on to its entry square.
    - A 6 always gives another roll.
    - A piece can pass any other, but cannot end on one of its own side, except at home.
    - Ending on a rival sends it back to its yard.

    The first with every piece home wins. With four players in teams, opposite seats win together, once all their pieces are home.

constants: {pieces: 4}

options:
  teams: {name: {fr: "Par équipes, à quatre", en: "In teams, with four players"}, default: false}

team: me.seat % 2 if teams and count(players) == 4 else none

pieces:
  token: {name: {fr: Pion, en: Piece}, count: pieces, routes: [red, green, yellow, blue]}

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6}

turn:
  - roll: die
  - move_piece:
      by: 1 if piece.waiting else roll
      unless: (piece.waiting and roll != 6) or mine(target)
      then: {send_back: rivals(target)}
  - if: roll == 6
    then: extra_turn

goal: {when: all_home(side(me))}

board:
  routes:
    red: {colour: "#c8372d", squares: [R, 1..51, r1..r5, H]}
    green: {colour: "#2f8a4c", squares: [G, 14..52, 1..12, g1..g5, H]}
    yellow: {colour: "#d9a400", squares: [Y, 27..52, 1..25, y1..y5, H]}
    blue: {colour: "#2667b8", squares: [B, 40..52, 1..38, b1..b5, H]}
  grid: |
    R  R  R  R  R  R  11 12 13 G  G  G  G  G  G
    R  R  R  R  R  R  10 g1 14 G  G  G  G  G  G
    R  R  R  R  R  R  9  g2 15 G  G  G  G  G  G
    R  R  R  R  R  R  8  g3 16 G  G  G  G  G  G
    R  R  R  R  R  R  7  g4 17 G  G  G  G  G  G
    R  R  R  R  R  R  6  g5 18 G  G  G  G  G  G
    52 1  2  3  4  5  H  H  H  19 20 21 22 23 24
    51 r1 r2 r3 r4 r5 H  H  H  y5 y4 y3 y2 y1 25
    50 49 48 47 46 45 H  H  H  31 30 29 28 27 26
    B  B  B  B  B  B  44 b5 32 Y  Y  Y  Y  Y  Y
    B  B  B  B  B  B  43 b4 33 Y  Y  Y  Y  Y  Y
    B  B  B  B  B  B  42 b3 34 Y  Y  Y  Y  Y  Y
    B  B  B  B  B  B  41 b2 35 Y  Y  Y  Y  Y  Y
    B  B  B  B  B  B  40 b1 36 Y  Y  Y  Y  Y  Y
    B  B  B  B  B  B  39 38 37 Y  Y  Y  Y  Y  Y
