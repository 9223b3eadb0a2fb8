- name: Uma resposta certa vale o diploma
  given:
    decks: {nature: [oak]}
  steps:
    - roll: [1, 2]
    - roll: nature
    - challenge: won
  expect:
    squares: {A: 3}
    cards: {A: [oak]}

- name: Com um diploma de cada baralho, um 6 vence na última casa
  given:
    squares: {A: 40}
    cards: {A: [planets, oak, moon]}
  steps:
    - roll: 6
  expect:
    winners: [A]
