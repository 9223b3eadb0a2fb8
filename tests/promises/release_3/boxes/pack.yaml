dice:
  die: {faces: 6}
decks:
  quiz:
    cards:
      metals:
        copies: 9
        challenge:
          kind: several
          prompt: Which are metals?
          items: [iron, tin]
          wrong: [wood, glass]
          shuffle: false
          positions: [1, 3]
          sound: silence.wav
turn:
  - roll: die
  - challenge: quiz
  - if: winner
    then: {add: {points: 1}}
variables:
  points: {name: Points}
goal: {when: points >= 3}
