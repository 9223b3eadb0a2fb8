- name: A player buys where they land
  steps:
    - roll: [1, 2]
    - play: buy
  expect:
    cash: {A: 700}
    variables: {owner: {3: A}}

- name: What is not bought is auctioned
  steps:
    - roll: [1, 2]
    - play: auction
    - play: "bid:50"
    - play: "bid:60"
    - play: pass
  expect:
    cash: {A: 800, B: 740}
    variables: {owner: {3: B}}

- name: A lap pays the salary, and a whole district doubles the rent
  given:
    squares: {A: 27}
    variables: {owner: {1: B, 2: B, 3: B}, houses: {2: 1}}
  steps:
    - roll: [1, 2]
  expect:
    cash: {A: 740, B: 960}

- name: Houses are built before the roll
  given:
    variables: {owner: {1: A}}
  steps:
    - play: build
    - play: "square:1"
  expect:
    decision: roll
    cash: {A: 700}
    variables: {houses: {1: 1}}

- name: An accepted trade moves estates and cash
  given:
    variables: {owner: {1: A, 5: B}}
  steps:
    - play: trade
    - play: "square:5"
    - play: "item:0"
    - play: "number:50"
    - play: accept_offer
  expect:
    moves: [roll, build]
    cash: {A: 750, B: 850}
    variables: {owner: {1: B, 5: A}}

- name: A debt forces a sale
  given:
    cash: {A: 0}
    variables: {owner: {3: B, 27: A}}
  steps:
    - roll: [1, 2]
    - play: "square:27"
  expect:
    out: []
    cash: {A: 70, B: 830}
    variables: {owner: {27: none}}

- name: Whoever still cannot pay is out, and the last one left wins
  players: [A, B, C]
  given:
    cash: {A: 10, B: 0}
    variables: {owner: {3: C}}
  steps:
    - roll: [1, 2]
    - expect: {out: [A], turn: B}
    - roll: [1, 2]
  expect:
    ranking: [[C], [B], [A]]

- name: After the last round, the richest wins
  given:
    round: 25
    turn: B
    cash: {A: 900}
    variables: {owner: {1: B}, houses: {1: 1}}
  steps:
    - roll: [3, 4]
  expect: {winners: [B]}
