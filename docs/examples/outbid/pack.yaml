format: 1
id: outbid
name: {fr: Surenchère, en: Outbid}
languages: [fr, en]
description:
  fr: Un jeu de cartes en plusieurs manches. Monter coûte un jeton, et le dernier en lice prend le pot.
  en: A card game of several hands. Going higher costs a chip, and the last one in takes the pot.
players: {min: 2, max: 5, age: 8, minutes: 15}
colour: "#6a3d9a"

rules:
  fr: |
    La partie compte {hands} manches. À chaque manche, tout le monde met un jeton dans le pot et reçoit {hand} cartes en secret.

    À votre tour, faites l’un ou l’autre :

    - Montez : mettez un jeton dans le pot, et posez une carte plus forte que la dernière posée.
    - Renoncez : vous sortez de la manche, mais pas de la partie.

    Le dernier en lice prend le pot, et commence la manche suivante. À la fin, le plus riche gagne.
  en: |
    A game has {hands} hands. In each, everybody puts a chip in the pot and gets {hand} cards in secret.

    On your turn, do one or the other:

    - Go higher: put a chip in the pot, and lay a card that is higher than the last one laid.
    - Give up: you are out of the hand, but not out of the game.

    The last one in takes the pot, and starts the next hand. At the end, the richest wins.

constants: {hands: 6, hand: 3}
money: {chips: true, start: 12, notes: {1: 60}}
stores:
  pot: {name: {fr: le pot, en: the pot}}
zones:
  laid: {name: {fr: Cartes posées, en: Cards laid}}
variables:
  hand_number: {name: {fr: Manche, en: Hand}, per: game, show: counters, icon: flag}

decks:
  pile:
    name: {fr: Pioche, en: Pile}
    card_name: {fr: Carte, en: Card}
    secret: true
    fields: {number: number}
    cards:
      n1: {name: "1", number: 1, copies: 2}
      n2: {name: "2", number: 2, copies: 2}
      n3: {name: "3", number: 3, copies: 2}
      n4: {name: "4", number: 4, copies: 2}
      n5: {name: "5", number: 5, copies: 2}
      n6: {name: "6", number: 6, copies: 2}
      n7: {name: "7", number: 7, copies: 2}
      n8: {name: "8", number: 8, copies: 2}
      n9: {name: "9", number: 9, copies: 2}
      n10: {name: "10", number: 10, copies: 2}

formulas:
  beats(c): c.number > (last(cards(laid)).number or 0)

setup: {call: next_hand}

turn:
  - choose:
      options:
        raise:
          label: {fr: "Monter, pour un jeton", en: "Go higher, for a chip"}
          if: cash > 0 and any(beats(c) for c in cards(me))
          do:
            - pay: {amount: 1, to: pot}
            - choose_cards: {where: beats(card), do: {give: {cards: chosen, to: laid}}}
        give_up:
          label: {fr: Renoncer à cette manche, en: Give up this hand}
          do: drop_out
  - if: count(players) == 1
    then:
      - pay: {amount: pot.cash, from: pot, to: first(players)}
      - play_next: first(players)
      - if: hand_number == hands
        then: {rank: {by: [cash], labels: [{fr: Jetons, en: Chips}]}}
      - call: next_hand

procedures:
  next_hand:
    effects:
      - add: {hand_number: 1}
      - new_hand:
          deal:
            for_each:
              in: players
              do: [{pay: {amount: 1, from: player, to: pot}}, {draw: {deck: pile, count: hand, to: player}}]

payoff: cash - 12

messages:
  cause.next_hand: {fr: la mise de départ, en: the ante}
  cause.setup: {fr: les jetons de départ, en: the starting chips}
  cause.turn: {fr: l’enjeu de la manche, en: the stakes of the hand}
  card.named: "{name}"
