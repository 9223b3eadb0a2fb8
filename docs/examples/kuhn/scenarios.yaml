- name: After two checks, the higher card takes the pot
  given: {cards: {A: [jack], B: [queen]}, cash: {A: 1, B: 1, pot: 2}}
  steps: [play: check, play: check]
  expect: {winners: [B], cash: {A: 1, B: 3}}

- name: A player who folds loses, whatever the cards
  given: {cards: {A: [jack], B: [king]}, cash: {A: 1, B: 1, pot: 2}}
  steps: [play: bet, play: fold]
  expect: {winners: [A], cash: {A: 3, B: 1}}

- name: A bet after a check can be called
  given: {cards: {A: [king], B: [queen]}, cash: {A: 1, B: 1, pot: 2}}
  steps: [play: check, play: bet, play: call]
  expect: {winners: [A], cash: {A: 4, B: 0}}
