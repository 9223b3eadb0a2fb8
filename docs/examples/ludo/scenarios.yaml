- name: Only a 6 brings a piece out, and it gives another roll
  steps:
    - roll: 5
    - roll: 6
  expect: {turn: B, pieces: {A: [], B: [27]}}

- name: With four players, the seats enter 13 squares apart
  players: [A, B, C, D]
  given: {turn: B}
  steps:
    - roll: 6
  expect: {pieces: {B: [14]}}

- name: A piece passes its own side, and sends a rival to its yard
  given:
    pieces: {A: [3, 5], B: [7]}
  steps:
    - roll: 4
    - play: 3
  expect:
    pieces: {A: [5, 7], B: []}

- name: A 6 that cannot be used still gives another roll
  given:
    pieces: {A: [r2, H, H, H]}
  steps:
    - roll: 6
    - expect: {turn: A}
    - roll: 4
  expect: {winners: [A]}

- name: A piece cannot end on a partner's
  players: [A, B, C, D]
  options: {teams: true}
  given:
    pieces: {A: [3], C: [5]}
  steps:
    - roll: 2
  expect:
    pieces: {A: [3], C: [5]}

- name: A team wins when all its pieces are home
  players: [A, B, C, D]
  options: {teams: true}
  given:
    pieces: {A: [r5, H, H, H], C: [y5, H, H, H]}
  steps:
    - roll: 1
    - expect: {over: false}
    - roll: 1
    - roll: 1
  expect:
    ranking: [[A, C], [B, D]]
