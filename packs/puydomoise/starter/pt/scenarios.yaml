# These name none of your decks or cards, so they still pass once you have replaced them.
- name: Uma seta faz o peão avançar
  given:
    squares: {A: 0}
  steps:
    - roll: [4, 5]
  expect:
    squares: {A: 14}
    turn: B

- name: Sem diplomas, a última casa manda o peão de volta
  given:
    squares: {A: 37}
  steps:
    - roll: [1, 2]
  expect:
    squares: {A: 24}
    over: false
