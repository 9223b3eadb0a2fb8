format: 1
id: pig
name: {fr: Le cochon, en: Pig}
languages: [fr, en]
description:
  fr: Un dé, et une seule question, relancer ou s’arrêter.
  en: One die, and one question, whether to roll again or to stop.
players: {min: 2, max: 6, age: 6, minutes: 10}
colour: "#b5546f"

rules:
  fr: |
    À votre tour, lancez le dé autant de fois que vous voulez, et additionnez les points.

    - Un 1 vous fait perdre le total du tour, et votre tour s’arrête.
    - Si vous vous arrêtez avant, le total du tour s’ajoute à votre score.

    Le premier dont le score atteint {target} gagne. Un total qui suffit à gagner s’ajoute aussitôt.
  en: |
    On your turn, roll the die as often as you like, and add up the points.

    - A 1 loses the turn’s total, and ends your turn.
    - If you hold before that, the turn’s total is added to your score.

    The first whose score reaches {target} wins. A total that is enough to win is added at once.

constants:
  target: 100

variables:
  score: {name: Score}
  total: {name: {fr: Total du tour, en: Turn total}, per: game}

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6}

turn:
  - repeat:
      while: true
      do:
        - choose:
            prompt: {fr: "Total du tour : {total}. Que faites-vous ?", en: "The turn’s total is {total}. What do you do?"}
            options:
              roll:
                label: {fr: Lancer le dé, en: Roll the die}
                do:
                  - roll: die
                  - if: roll == 1
                    then:
                      - set: {total: 0}
                      - end_turn
                    else:
                      - add: {total: roll}
                      - if: score + total >= target
                        then: [add: {score: total}, set: {total: 0}, win]
              hold:
                label: {fr: S’arrêter, en: Hold}
                do:
                  - add: {score: total}
                  - set: {total: 0}
                  - if: score >= target
                    then: win
                    else: end_turn

bots:
  hold20:
    name: {fr: S’arrête à 20, en: Holds at 20}
    prefer:
      - {move: hold, if: total >= 20 or score + total >= target}
      - {move: roll}
