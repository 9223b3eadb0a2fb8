- name: Una risposta giusta vale il diploma
  given:
    decks: {nature: [oak]}
  steps:
    - roll: [1, 2]
    - roll: nature
    - challenge: won
  expect:
    squares: {A: 3}
    cards: {A: [oak]}

- name: Con un diploma per mazzo, un 6 vince sull’ultima casella
  given:
    squares: {A: 40}
    cards: {A: [planets, oak, moon]}
  steps:
    - roll: 6
  expect:
    winners: [A]
