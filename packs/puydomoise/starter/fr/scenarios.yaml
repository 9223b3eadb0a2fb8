- name: Une bonne réponse gagne le diplôme
  given:
    decks: {nature: [oak]}
  steps:
    - roll: [1, 2]
    - roll: nature
    - challenge: won
  expect:
    squares: {A: 3}
    cards: {A: [oak]}

- name: Avec un diplôme de chaque paquet, un 6 gagne sur la dernière case
  given:
    squares: {A: 40}
    cards: {A: [planets, oak, moon]}
  steps:
    - roll: 6
  expect:
    winners: [A]
