format: 1
id: backgammon
name: Backgammon
languages: [fr, en]
description:
  fr: La course de quinze pions sur vingt-quatre flèches, sans videau.
  en: The race of fifteen checkers over twenty-four points, with no doubling cube.
players: {min: 2, max: 2, age: 8, minutes: 20}
colour: "#7a4a21"

rules:
  fr: |
    Le premier joueur va de la flèche 24 à la flèche 1, et l’autre de 1 à 24. Chacun commence avec deux pions sur sa première flèche, cinq sur sa douzième, trois sur sa dix-septième et cinq sur sa dix-neuvième.

    Lancez deux dés, et avancez un pion pour chacun. Un double se joue quatre fois. Vous devez jouer les deux dés si c’est possible, et sinon le plus fort. Le premier lancer de la partie ne peut pas être un double.

    - On ne s’arrête pas sur une flèche où l’adversaire a deux pions ou plus. Un pion seul est frappé, et va sur la barre.
    - Tant que vous avez un pion sur la barre, vous devez le faire rentrer avant tout autre coup.
    - Quand tous vos pions sont sur vos six dernières flèches, vous pouvez les sortir. Un dé trop fort ne sort que le pion le plus éloigné.

    Le premier qui a sorti tous ses pions gagne 1 point. Il en gagne 2 si l’autre n’en a sorti aucun, et 3 si l’autre en a de plus un sur la barre ou sur ses six premières flèches.
  en: |
    The first player goes from point 24 to point 1, and the other from 1 to 24. Each starts with two checkers on their first point, five on their twelfth, three on their seventeenth and five on their nineteenth.

    Roll two dice, and move a checker for each. A double is played four times. You must play both dice if you can, and otherwise the higher. The first roll of the game cannot be a double.

    - You cannot stop on a point where the other has two checkers or more. A lone checker is hit, and goes on the bar.
    - While you have a checker on the bar, you must bring it in before any other move.
    - Once all your checkers are on your last six points, you can bear them off. A die that is too high bears off only the farthest checker.

    The first to bear off every checker wins 1 point. It is 2 if the other has borne off none, and 3 if the other also has one on the bar or on their first six points.

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6, count: 2}
pieces:
  checker: {name: {fr: Pion, en: Checker}, count: 15, start: {24: 2, 13: 5, 8: 3, 6: 5}}

formulas:
  # A checker's progress runs from 0, on the bar, to 25, once it is borne off.
  rearmost(p): min(c.progress for c in pieces(p))
  can_play(die): piece.progress + die < 25 or
    (rearmost(me) >= 19 and (piece.progress + die == 25 or piece.progress == rearmost(me)))
  stake(loser): 1 if any(c.home for c in pieces(loser)) else 3 if rearmost(loser) <= 6 else 2

setup: {first_player: {by: highest_roll}}

turn:
  - roll: die
  - repeat: {while: "faces[0] == faces[1] and not started", do: {roll: die}}
  - set: {started: true, left: "[faces, faces] if faces[0] == faces[1] else faces"}
  - repeat:
      times: count(left)
      least: sum(left)
      do:
        move_piece:
          among: "[c for c in pieces(me) if c.waiting] or pieces(me)"
          by: "[die for die in distinct(left) if can_play(die)]"
          unless: count(rivals(target)) >= 2
          then:
            - send_back: rivals(target)
            - set: {left: "without(left, last_move)"}

variables:
  started: {per: game, start: false}

goal: {when: all_home(me)}
payoff: stake(next_player()) if won else -stake(me)

board:
  overshoot: stop
  routes:
    white: {colour: "#f3ead3", squares: [white_bar, 24..1, white_off]}
    black: {colour: "#3a2a20", squares: [black_bar, 1..24, black_off]}
  squares:
    white_bar: {name: {fr: Barre, en: Bar}}
    black_bar: {name: {fr: Barre, en: Bar}}
    white_off: {name: {fr: Sortie, en: Off}}
    black_off: {name: {fr: Sortie, en: Off}}
  grid: |
    13 14 15 16 17 18 white_bar 19 20 21 22 23 24 black_off
    13 14 15 16 17 18 white_bar 19 20 21 22 23 24 black_off
    13 14 15 16 17 18 white_bar 19 20 21 22 23 24 black_off
    .  .  .  .  .  .  .         .  .  .  .  .  .  .
    12 11 10 9  8  7  black_bar 6  5  4  3  2  1  white_off
    12 11 10 9  8  7  black_bar 6  5  4  3  2  1  white_off
    12 11 10 9  8  7  black_bar 6  5  4  3  2  1  white_off
