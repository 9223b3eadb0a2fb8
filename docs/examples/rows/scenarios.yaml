- name: From the lowest up, each card joins the nearest row below it
  given:
    cards: {A: [n27, n01], B: [n25, n02], rows.1: [n10], rows.2: [n20], rows.3: [n30], rows.4: [n40]}
  steps:
    - play: n27
    - expect: {cards: {A: [n27, n01], A.played: []}}
    - play: n25
  expect:
    cards: {A: [n01], rows.2: [n20, n25, n27]}

- name: The sixth card takes the other five
  given:
    cards: {A: [n15, n01], B: [n45, n02], rows.1: [n10, n11, n12, n13, n14], rows.2: [n20], rows.3: [n30], rows.4: [n40]}
  steps:
    - play: n15
    - play: n45
  expect:
    cards: {rows.1: [n15], A.taken: [n10, n11, n12, n13, n14]}
    variables: {points: {A: 11, B: 0}}

- name: A card that fits nowhere takes a row, and the least penalty wins
  given:
    cards: {A: [n03], B: [n04], rows.1: [n10], rows.2: [n21], rows.3: [n30], rows.4: [n40]}
  steps:
    - play: n03
    - play: n04
    - play: rows.2
  expect:
    cards: {rows.2: [n03, n04]}
    ranking: [[B], [A]]
