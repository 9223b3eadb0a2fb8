- name: Un vigneto vende il proprio vino
  given:
    squares: {A: genoa}
    came_from: {A: pisa}
  steps:
    - roll: 1
    - play: barolo
  expect:
    cards: {A: [bottles/barolo]}
    cash: {A: 110}

- name: Il traghetto vende i vini della sua regione
  given:
    squares: {A: etna}
    came_from: {A: marsala}
  steps:
    - roll: 1
  expect:
    moves: [card:bottles/etna, card:bottles/marsala, done]
