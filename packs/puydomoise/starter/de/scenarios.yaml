# These name none of your decks or cards, so they still pass once you have replaced them.
- name: Ein Pfeil bringt die Figur weiter
  given:
    squares: {A: 0}
  steps:
    - roll: [4, 5]
  expect:
    squares: {A: 14}
    turn: B

- name: Ohne Diplom schickt das letzte Feld die Figur zurück
  given:
    squares: {A: 37}
  steps:
    - roll: [1, 2]
  expect:
    squares: {A: 24}
    over: false
