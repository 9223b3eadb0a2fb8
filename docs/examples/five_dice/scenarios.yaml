- name: Kept dice stay, and the others are thrown again, twice at most
  steps:
    - roll: [6, 2, 6, 3, 1]
    - play: "keep:6,6"
    - roll: [6, 4, 2]
    - play: "keep:4,6,6,6"
    - roll: 4
    - expect: {decision: choose}
    - play: full_house
  expect:
    turn: B
    variables: {full_house: {A: 26, B: none}, total: {A: 26}}

- name: A box that does not fit is filled with 0, and is not offered again
  players: [A]
  given:
    variables: {ones: {A: 3}, twos: {A: 4}, threes: {A: 9}, fours: {A: 8}, fives: {A: 5}, sixes: {A: 6}}
  steps:
    - roll: [1, 2, 3, 4, 6]
    - play: "keep:all"
    - play: low_straight
    - roll: [2, 3, 4, 5, 6]
    - play: "keep:all"
    - expect: {moves: [full_house, four_alike, high_straight, any_dice, all_alike]}
    - play: high_straight
  expect:
    variables: {low_straight: {A: 0}, total: {A: 30}}

- name: The highest total wins after twelve rounds
  given:
    round: 12
    turn: B
    variables: {total: {A: 150, B: 101}}
  steps:
    - roll: [3, 3, 3, 3, 3]
    - play: "keep:all"
    - play: all_alike
  expect:
    ranking: [[B], [A]]

- name: In one turn each, whoever has all alike wins
  options: {mode: alike}
  steps:
    - roll: [2, 2, 2, 2, 2]
    - play: "keep:all"
    - roll: [1, 2, 2, 2, 2]
    - play: "keep:all"
  expect: {winners: [A]}
