- name: A colour picks from its tree, unless it is bare
  given:
    variables: {left: {red: 1}}
  steps:
    - roll: red
    - roll: red
  expect:
    variables: {left: {red: 0, green: 4}}

- name: The basket offers the trees that have fruit
  given:
    variables: {left: {red: 0, green: 0}}
  steps:
    - roll: basket
    - expect: {moves: ["square:yellow", "square:blue"]}
    - play: blue
  expect:
    variables: {left: {blue: 3}}

- name: Everybody wins with the last fruit
  given:
    variables: {left: {red: 0, green: 0, yellow: 0, blue: 1}}
  steps:
    - roll: blue
  expect: {winners: [A, B]}

- name: Everybody loses at the raven's last step
  given:
    pieces: {bird: [3]}
  steps:
    - roll: crow
    - expect: {over: false}
    - roll: crow
  expect:
    winners: []
    events: [{type: end, lost: true}]
