- name: A checker on the bar cannot come in on a point that the other holds
  given:
    pieces: {A: [13], B: [19, 19, 20, 20]}
    variables: {started: true}
  steps:
    - roll: [5, 6]
  expect: {turn: B, pieces: {A: [13]}}
