- name: Un acierto da el diploma
  given:
    decks: {nature: [oak]}
  steps:
    - roll: [1, 2]
    - roll: nature
    - challenge: won
  expect:
    squares: {A: 3}
    cards: {A: [oak]}

- name: Con un diploma de cada mazo, un 6 gana en la última casilla
  given:
    squares: {A: 40}
    cards: {A: [planets, oak, moon]}
  steps:
    - roll: 6
  expect:
    winners: [A]
