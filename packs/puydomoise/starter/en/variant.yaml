description: A goose game, in which you earn diplomas by taking up challenges.
# Put your name and your sources here. A language model wrote the sample cards: say so if you keep any.
credits: Made with boardkit.
players: {minutes: 30}

# Each deck is a sheet, and each row a card. Twenty or more to a deck make a good game.
decks:
  remove: all
  add:
    questions: {name: General knowledge, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Nature, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: History, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # different decks, to stay on the last square: no more than you have
  deck_limit: 2         # diplomas that the die gives from one deck
  fallback_square: 24   # where you go back to without them

# This die gets one face for each deck by itself.
dice:
  department: {name: Deck die, labels: {any: Joker}}

# What each kind of square does. `boardkit rules` on this folder lists them all.
kinds:
  department_die:
    name: Deck die
  # The base names these two after its own great men. They come back below, under plain names.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Tailwind
      legend: Roll one red die and move on by twice that. The square reached has no effect.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duel
      legend: >-
        Challenge an opponent: each rolls both red dice, and the higher takes a diploma of their choice from the other.
        In a tie, or if nobody has a diploma, nothing happens.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: Whom do you fight?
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
      0: {kind: start, name: The village}
      5: {kind: hike, name: The forest}
      9: {kind: arrow, name: The short cut, to: 14}
      11: {kind: bonus, name: The school}
      13: {kind: duel, name: The castle}
      16: {kind: swap, name: The market}
      18: {kind: water_sports, name: The lake}
      21: {kind: tailwind, name: The windmill}
      23: {kind: tasting, name: The farm}
      27: {kind: take, name: The bridge}
      30: {kind: bonus, name: The museum}
      32: {kind: loss, name: The marsh}
      34: {kind: duel, name: The tower}
      36: {kind: swap, name: The inn}
      38: {kind: arrow, name: The landslide, to: 29}
      40: {kind: finish, name: The summit}
