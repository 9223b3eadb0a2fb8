# These name none of your cards or squares, so they still pass once you have replaced them.
- name: Una sorpresa guardada puede jugarse antes de tirar
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: Con la autopista vacía se tira dos veces
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
