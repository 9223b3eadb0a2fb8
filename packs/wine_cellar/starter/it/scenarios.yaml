# These name none of your cards or squares, so they still pass once you have replaced them.
- name: Una sorpresa conservata si può giocare prima di tirare
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: Con l’autostrada deserta si tira due volte
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
