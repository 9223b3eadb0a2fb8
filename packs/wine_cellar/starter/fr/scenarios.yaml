# Ces scénarios ne citent aucune de vos cartes ni de vos cases : ils restent valables quand vous les remplacez.
- name: Une surprise gardée peut se jouer avant de lancer le dé
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: L’autoroute déserte fait lancer le dé deux fois
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
