- name: A right answer earns the diploma
  given:
    decks: {nature: [oak]}
  steps:
    - roll: [1, 2]
    - roll: nature
    - challenge: won
  expect:
    squares: {A: 3}
    cards: {A: [oak]}

- name: With a diploma from each deck, a 6 wins on the last square
  given:
    squares: {A: 40}
    cards: {A: [planets, oak, moon]}
  steps:
    - roll: 6
  expect:
    winners: [A]
