description: Um jogo do ganso em que se ganham diplomas vencendo desafios.
# Put your name and your sources here. A language model wrote the sample cards: say so if you keep any.
credits: Feito com o boardkit.
players: {minutes: 30}

# Each deck is a sheet, and each row a card. Twenty or more to a deck make a good game.
decks:
  remove: all
  add:
    questions: {name: Conhecimentos gerais, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Natureza, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: História, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # different decks, to stay on the last square: no more than you have
  deck_limit: 2         # diplomas that the die gives from one deck
  fallback_square: 24   # where you go back to without them

# This die gets one face for each deck by itself.
dice:
  department: {name: Dado dos baralhos, labels: {any: Curinga}}

# What each kind of square does. `boardkit rules` on this folder lists them all.
kinds:
  department_die:
    name: Dado dos baralhos
  # The base names these two after its own great men. They come back below, under plain names.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Vento a favor
      legend: Lance um dado vermelho e avance o dobro. A casa em que você parar não tem efeito.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duelo
      legend: >-
        Chame um adversário para um duelo: cada um lança os dois dados vermelhos, e quem tirar mais pega do outro o
        diploma que quiser. Se der empate, ou se ninguém tiver diploma, nada acontece.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: Com quem você duela?
            do:
              - roll: {dice: red, as: attack}
              - roll: {dice: red, player: opponent, as: defence}
              - if: attack > defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: me, giver: opponent}}
              - if: attack < defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: opponent, giver: me}}

# These keep nothing of the base's.
replace:
  deck_defaults: {card_name: Diploma, face_up: true, fields: {}}
  # Real names that must never be taken for a misspelling of an answer.
  known_names: []
  # Give any square the `name` of one of your places. One that is not listed is of the `default_kind`.
  board:
    length: 40
    default_kind: department_die
    squares:
      0: {kind: start, name: A vila}
      5: {kind: hike, name: A floresta}
      9: {kind: arrow, name: O atalho, to: 14}
      11: {kind: bonus, name: A escola}
      13: {kind: duel, name: O castelo}
      16: {kind: swap, name: O mercado}
      18: {kind: water_sports, name: O lago}
      21: {kind: tailwind, name: O moinho}
      23: {kind: tasting, name: A fazenda}
      27: {kind: take, name: A ponte}
      30: {kind: bonus, name: O museu}
      32: {kind: loss, name: O brejo}
      34: {kind: duel, name: A torre}
      36: {kind: swap, name: A pousada}
      38: {kind: arrow, name: O deslizamento, to: 29}
      40: {kind: finish, name: O cume}
