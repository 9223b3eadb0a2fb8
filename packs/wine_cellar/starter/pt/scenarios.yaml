# These name none of your cards or squares, so they still pass once you have replaced them.
- name: Uma surpresa guardada pode ser jogada antes do dado
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: Com a rodovia vazia, o dado é lançado duas vezes
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
