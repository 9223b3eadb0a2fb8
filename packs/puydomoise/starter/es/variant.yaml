description: Un juego de la oca en el que se ganan diplomas superando retos.
# Put your name and your sources here. A language model wrote the sample cards: say so if you keep any.
credits: Hecho con boardkit.
players: {minutes: 30}

# Each deck is a sheet, and each row a card. Twenty or more to a deck make a good game.
decks:
  remove: all
  add:
    questions: {name: Cultura general, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Naturaleza, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: Historia, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # different decks, to stay on the last square: no more than you have
  deck_limit: 2         # diplomas that the die gives from one deck
  fallback_square: 24   # where you go back to without them

# This die gets one face for each deck by itself.
dice:
  department: {name: Dado de los mazos, labels: {any: Comodín}}

# What each kind of square does. `boardkit rules` on this folder lists them all.
kinds:
  department_die:
    name: Dado de los mazos
  # The base names these two after its own great men. They come back below, under plain names.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Viento de cola
      legend: Tira un dado rojo y avanza el doble. La casilla a la que llegas no tiene efecto.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duelo
      legend: >-
        Desafía a un rival: cada uno tira los dos dados rojos, y quien saque más le quita al otro el diploma que
        quiera. Si hay empate, o si nadie tiene diplomas, no pasa nada.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: ¿A quién desafías?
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
      0: {kind: start, name: El pueblo}
      5: {kind: hike, name: El bosque}
      9: {kind: arrow, name: El atajo, to: 14}
      11: {kind: bonus, name: La escuela}
      13: {kind: duel, name: El castillo}
      16: {kind: swap, name: El mercado}
      18: {kind: water_sports, name: El lago}
      21: {kind: tailwind, name: El molino}
      23: {kind: tasting, name: La granja}
      27: {kind: take, name: El puente}
      30: {kind: bonus, name: El museo}
      32: {kind: loss, name: El pantano}
      34: {kind: duel, name: La torre}
      36: {kind: swap, name: La posada}
      38: {kind: arrow, name: El derrumbe, to: 29}
      40: {kind: finish, name: La cima}
