format: 1
id: kuhn
name: {fr: Poker de Kuhn, en: Kuhn poker}
languages: [fr, en]
description:
  fr: Le plus petit des pokers, avec trois cartes et une seule mise.
  en: The smallest of pokers, with three cards and a single bet.
players: {min: 2, max: 2, age: 10, minutes: 1}
colour: "#1f6b4a"

rules:
  fr: |
    Chacun a deux jetons, en met un dans le pot, et reçoit une carte en secret : le valet, la dame ou le roi.

    Le premier joueur passe ou mise un jeton. S’il passe, le second passe ou mise à son tour. Face à une mise, on se couche ou l’on suit, pour un jeton.

    Qui se couche laisse le pot à l’autre. Sinon, la plus forte carte l’emporte.
  en: |
    Each player has two chips, puts one in the pot, and gets one card in secret: the jack, the queen or the king.

    The first player checks, or bets one chip. After a check, the second does likewise. A player who faces a bet folds, or calls for one chip.

    Whoever folds leaves the pot to the other. Otherwise, the higher card takes it.

money: {chips: true, start: 2, notes: {1: 4}}
stores:
  pot: {name: {fr: le pot, en: the pot}}

decks:
  pile:
    name: {fr: Pioche, en: Pile}
    card_name: {fr: Carte, en: Card}
    secret: true
    fields: {rank: number}
    cards:
      jack: {name: {fr: Valet, en: Jack}, rank: 1, icon: swords, colour: "#2b6a8f"}
      queen: {name: {fr: Dame, en: Queen}, rank: 2, icon: heart, colour: "#b5442f"}
      king: {name: {fr: Roi, en: King}, rank: 3, icon: crown, colour: "#8a6a00"}

formulas:
  facing_a_bet: next_player().cash < cash
  rank_of(p): first(cards(p)).rank

setup:
  - for_each: {in: players, do: [{pay: {amount: 1, from: player, to: pot}}, {draw: {deck: pile, to: player}}]}

turn:
  - choose:
      options:
        check:
          label: {fr: Passer, en: Check}
          if: not facing_a_bet
          do: {if: me.seat == 1, then: {call: showdown}}
        bet:
          label: {fr: Miser un jeton, en: Bet a chip}
          if: not facing_a_bet
          do: {pay: {amount: 1, to: pot}}
        fold:
          label: {fr: Se coucher, en: Fold}
          if: facing_a_bet
          do: {call: {procedure: award, with: {taker: next_player()}}}
        call:
          label: {fr: Suivre, en: Call}
          if: facing_a_bet
          do: [{pay: {amount: 1, to: pot}}, {call: showdown}]

procedures:
  showdown:
    effects:
      - call: {procedure: award, with: {taker: me if rank_of(me) > rank_of(next_player()) else next_player()}}
  award:
    with: [taker]
    effects:
      - pay: {amount: pot.cash, from: pot, to: taker}
      - win: taker

payoff: cash - 2

messages:
  cause.setup: {fr: la mise de départ, en: the ante}
  cause.turn: {fr: une mise, en: a bet}
  cause.award: {fr: le coup gagné, en: winning the hand}
  field.rank: {fr: Force, en: Rank}
