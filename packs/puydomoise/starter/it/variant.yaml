description: Un gioco dell’oca in cui si conquistano diplomi superando delle sfide.
# Put your name and your sources here. A language model wrote the sample cards: say so if you keep any.
credits: Realizzato con boardkit.
players: {minutes: 30}

# Each deck is a sheet, and each row a card. Twenty or more to a deck make a good game.
decks:
  remove: all
  add:
    questions: {name: Cultura generale, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Natura, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: Storia, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # different decks, to stay on the last square: no more than you have
  deck_limit: 2         # diplomas that the die gives from one deck
  fallback_square: 24   # where you go back to without them

# This die gets one face for each deck by itself.
dice:
  department: {name: Dado dei mazzi, labels: {any: Jolly}}

# What each kind of square does. `boardkit rules` on this folder lists them all.
kinds:
  department_die:
    name: Dado dei mazzi
  # The base names these two after its own great men. They come back below, under plain names.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Vento in poppa
      legend: Tira un dado rosso e avanza del doppio. La casella raggiunta non ha effetto.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duello
      legend: >-
        Sfida a duello un avversario: ognuno tira i due dadi rossi, e chi fa di più prende all’altro un diploma a
        scelta. In caso di parità, o se nessuno ha diplomi, non succede niente.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: Chi sfidi a duello?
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
      0: {kind: start, name: Il paese}
      5: {kind: hike, name: Il bosco}
      9: {kind: arrow, name: La scorciatoia, to: 14}
      11: {kind: bonus, name: La scuola}
      13: {kind: duel, name: Il castello}
      16: {kind: swap, name: Il mercato}
      18: {kind: water_sports, name: Il lago}
      21: {kind: tailwind, name: Il mulino}
      23: {kind: tasting, name: La fattoria}
      27: {kind: take, name: Il ponte}
      30: {kind: bonus, name: Il museo}
      32: {kind: loss, name: La palude}
      34: {kind: duel, name: La torre}
      36: {kind: swap, name: La locanda}
      38: {kind: arrow, name: La frana, to: 29}
      40: {kind: finish, name: La vetta}
