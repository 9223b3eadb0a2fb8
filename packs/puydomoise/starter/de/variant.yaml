description: Ein Gänsespiel, bei dem man Aufgaben löst und Diplome sammelt.
# Put your name and your sources here. A language model wrote the sample cards: say so if you keep any.
credits: Erstellt mit boardkit.
players: {minutes: 30}

# Each deck is a sheet, and each row a card. Twenty or more to a deck make a good game.
decks:
  remove: all
  add:
    questions: {name: Allgemeinwissen, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Natur, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: Geschichte, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # different decks, to stay on the last square: no more than you have
  deck_limit: 2         # diplomas that the die gives from one deck
  fallback_square: 24   # where you go back to without them

# This die gets one face for each deck by itself.
dice:
  department: {name: Stapelwürfel, labels: {any: Joker}}

# What each kind of square does. `boardkit rules` on this folder lists them all.
kinds:
  department_die:
    name: Stapelwürfel
  # The base names these two after its own great men. They come back below, under plain names.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Rückenwind
      legend: Wirf einen roten Würfel und ziehe doppelt so weit vor. Das erreichte Feld hat keine Wirkung.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duell
      legend: >-
        Fordere jemanden heraus: Ihr werft beide die zwei roten Würfel. Wer höher würfelt, nimmt dem anderen ein
        Diplom seiner Wahl ab. Bei Gleichstand, oder wenn niemand ein Diplom hat, passiert nichts.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: Wen forderst du heraus?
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
  deck_defaults: {card_name: Diplom, face_up: true, fields: {}}
  # Real names that must never be taken for a misspelling of an answer.
  known_names: []
  # Give any square the `name` of one of your places. One that is not listed is of the `default_kind`.
  board:
    length: 40
    default_kind: department_die
    squares:
      0: {kind: start, name: Das Dorf}
      5: {kind: hike, name: Der Wald}
      9: {kind: arrow, name: Die Abkürzung, to: 14}
      11: {kind: bonus, name: Die Schule}
      13: {kind: duel, name: Die Burg}
      16: {kind: swap, name: Der Markt}
      18: {kind: water_sports, name: Der See}
      21: {kind: tailwind, name: Die Windmühle}
      23: {kind: tasting, name: Der Bauernhof}
      27: {kind: take, name: Die Brücke}
      30: {kind: bonus, name: Das Museum}
      32: {kind: loss, name: Das Moor}
      34: {kind: duel, name: Der Turm}
      36: {kind: swap, name: Das Gasthaus}
      38: {kind: arrow, name: Der Erdrutsch, to: 29}
      40: {kind: finish, name: Der Gipfel}
