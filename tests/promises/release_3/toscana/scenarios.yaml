# yaml-language-server: $schema=.schemas/scenarios.schema.json
# `boardkit test` plays each scenario: given this position, after these steps, expect this.
# The players are called A and B, unless `players` names them.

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
