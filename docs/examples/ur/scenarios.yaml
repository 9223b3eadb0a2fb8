- name: A piece comes in by the count, and a rosette gives another roll
  steps:
    - roll: [1, 1, 1, 1]
  expect: {turn: A, pieces: {A: [a4]}}

- name: A roll of 0 passes the turn
  steps:
    - roll: [0, 0, 0, 0]
  expect: {turn: B, pieces: {A: []}}

- name: Ending on a rival sends it back to wait
  given:
    pieces: {A: [5], B: [7]}
  steps:
    - roll: [1, 1, 0, 0]
    - play: 5
  expect:
    pieces: {A: [7], B: []}

- name: A piece ends neither on its own side nor on a rival on the middle rosette
  given:
    pieces: {A: [a2, 6], B: [8]}
  steps:
    - roll: [1, 1, 0, 0]
  expect:
    pieces: {A: [a4, 6], B: [8]}

- name: The last piece leaves by the exact count, and wins
  given:
    pieces: {A: [a13, a15, a15, a15, a15, a15, a15]}
  steps:
    - roll: [1, 1, 1, 0]
    - expect: {turn: B}
    - roll: [0, 0, 0, 0]
    - roll: [0, 1, 1, 0]
  expect: {winners: [A]}
