# These name none of your decks or cards, so they still pass once you have replaced them.
- name: Una freccia fa avanzare la pedina
  given:
    squares: {A: 0}
  steps:
    - roll: [4, 5]
  expect:
    squares: {A: 14}
    turn: B

- name: Senza diplomi, l’ultima casella rimanda indietro la pedina
  given:
    squares: {A: 37}
  steps:
    - roll: [1, 2]
  expect:
    squares: {A: 24}
    over: false
