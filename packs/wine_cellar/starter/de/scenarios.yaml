# These name none of your cards or squares, so they still pass once you have replaced them.
- name: Eine behaltene Überraschung darf vor dem Würfeln gespielt werden
  given:
    cards: {A: [motorway]}
  expect:
    moves: [roll, card:surprises/motorway]

- name: Auf der freien Autobahn wird zweimal gewürfelt
  given:
    cards: {A: [motorway]}
  steps:
    - play: motorway
    - roll: [2, 3]
  expect:
    events:
      - {type: roll, faces: [2, 3]}
