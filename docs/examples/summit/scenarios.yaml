- name: Stopping moves the camps up to the climbers
  steps:
    - roll: [1, 1, 1, 1]
    - play: Monter en 2, 2
    - play: stop
  expect: {turn: B, pieces: {A: [a2], climber: []}}

- name: With no sum to use, the climbers fall and the camps stay
  given: {pieces: {A: [f2], climber: [e1, f3, g1]}}
  steps:
    - roll: [1, 1, 1, 1]
  expect: {turn: B, pieces: {A: [f2], climber: []}}
