- name: A player who gives up is passed over until the hand ends
  players: [A, B, C]
  given: {cards: {A: [n1], B: [n2, n9], C: [n5]}, variables: {hand_number: 1}}
  steps: [play: give_up, play: raise, play: n2, play: raise, play: n5]
  expect: {turn: B, cash: {A: 12, B: 11, C: 11, pot: 2}}

- name: The last one in takes the pot, and starts the next hand
  given: {cards: {A: [n1], B: [n2]}, cash: {pot: 4, A: 10, B: 10}, variables: {hand_number: 1}}
  steps: [play: give_up]
  expect: {turn: B, cash: {A: 9, B: 13, pot: 2}, variables: {hand_number: 2}}
