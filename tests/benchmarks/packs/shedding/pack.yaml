format: 1
id: shedding
name: Shedding
players: {min: 3, max: 3}
zones:
  heap: {}
setup:
  - for_each: {in: players, do: {draw: {deck: pile, count: 6, to: player}}}
  - draw: {deck: pile, to: heap}
turn:
  - set: {top: last(cards(heap))}
  - choose_cards:
      where: card.suit == top.suit or card.number == top.number
      do:
        - discard: {cards: top, from: heap}
        - give: {cards: chosen, to: heap}
  - if: not chosen
    then: {draw: pile}
  - if: not cards(me)
    then: win
  - if: round_over and round == 30
    then: {rank: {by: [count(cards(me))], lowest: true}}
decks:
  pile:
    secret: true
    fields: {suit: number, number: number}
    cards:
      c11: {suit: 1, number: 1}
      c12: {suit: 1, number: 2}
      c13: {suit: 1, number: 3}
      c14: {suit: 1, number: 4}
      c15: {suit: 1, number: 5}
      c16: {suit: 1, number: 6}
      c17: {suit: 1, number: 7}
      c18: {suit: 1, number: 8}
      c21: {suit: 2, number: 1}
      c22: {suit: 2, number: 2}
      c23: {suit: 2, number: 3}
      c24: {suit: 2, number: 4}
      c25: {suit: 2, number: 5}
      c26: {suit: 2, number: 6}
      c27: {suit: 2, number: 7}
      c28: {suit: 2, number: 8}
      c31: {suit: 3, number: 1}
      c32: {suit: 3, number: 2}
      c33: {suit: 3, number: 3}
      c34: {suit: 3, number: 4}
      c35: {suit: 3, number: 5}
      c36: {suit: 3, number: 6}
      c37: {suit: 3, number: 7}
      c38: {suit: 3, number: 8}
      c41: {suit: 4, number: 1}
      c42: {suit: 4, number: 2}
      c43: {suit: 4, number: 3}
      c44: {suit: 4, number: 4}
      c45: {suit: 4, number: 5}
      c46: {suit: 4, number: 6}
      c47: {suit: 4, number: 7}
      c48: {suit: 4, number: 8}
