format: 1
id: fishing
name: Fishing
players: {min: 3, max: 3}
variables: {books: {name: Books}}
setup:
  - for_each: {in: players, do: {draw: {deck: pile, count: 5, to: player}}}
turn:
  - choose_player: {}
  - choose_number: {from: 1, to: 8, where: "any(c.number == number for c in cards(me))"}
  - set: {caught: "[c for c in cards(opponent) if c.number == number]"}
  - if: caught
    then: {give: {cards: caught, from: opponent, to: me}}
    else: {draw: pile}
  - if: count(c for c in cards(me) if c.number == number) == 4
    then: [discard: {cards: "[c for c in cards(me) if c.number == number]"}, add: {books: 1}]
  - if: round_over and round == 12
    then: {rank: {by: [books]}}
decks:
  pile:
    secret: true
    fields: {number: number}
    cards:
      c1: {number: 1, copies: 4}
      c2: {number: 2, copies: 4}
      c3: {number: 3, copies: 4}
      c4: {number: 4, copies: 4}
      c5: {number: 5, copies: 4}
      c6: {number: 6, copies: 4}
      c7: {number: 7, copies: 4}
      c8: {number: 8, copies: 4}
