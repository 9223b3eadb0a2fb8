# yaml-language-server: $schema=.schemas/scenarios.schema.json
# `boardkit test` joue chaque scénario : dans cette position (given), après ces étapes (steps), on attend ceci (expect).
# Les joueurs s’appellent A et B, sauf si `players` les nomme.

# Ces scénarios ne citent aucun de vos paquets ni de vos cartes : ils restent valables quand vous les remplacez.
- name: Une flèche fait avancer le pion
  given:
    squares: {A: 0}
  steps:
    - roll: [4, 5]
  expect:
    squares: {A: 14}
    turn: B

- name: Sans diplôme, la dernière case renvoie le pion en arrière
  given:
    squares: {A: 37}
  steps:
    - roll: [1, 2]
  expect:
    squares: {A: 24}
    over: false
