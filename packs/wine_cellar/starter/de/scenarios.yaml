- name: Ein Weinberg verkauft seinen eigenen Wein
  given:
    squares: {A: genoa}
    came_from: {A: pisa}
  steps:
    - roll: 1
    - play: barolo
  expect:
    cards: {A: [bottles/barolo]}
    cash: {A: 110}

- name: Die Fähre verkauft die Weine ihrer Region
  given:
    squares: {A: etna}
    came_from: {A: marsala}
  steps:
    - roll: 1
  expect:
    moves: [card:bottles/etna, card:bottles/marsala, done]
