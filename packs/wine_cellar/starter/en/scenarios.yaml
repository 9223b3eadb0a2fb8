# These name none of your cards or squares, so they still pass once you have replaced them.
- name: A kept surprise may be played before the roll
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: The empty motorway rolls the die twice
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
