format: 1
id: puydomoise
name: Le Puydom’oise
languages: [fr, en]
# The quiz cards are in French and English only. A variant in one of these languages inherits the other texts.
variant_translations:
  de: translations/de.csv
  es: translations/es.csv
  it: translations/it.csv
  pt: translations/pt.csv
plugins: [puydomoise]
description:
  fr: Un jeu de l’oie à travers le Puy-de-Dôme, où l’on gagne des diplômes en relevant des défis.
  en: A goose game across the Puy-de-Dôme, in which you earn diplomas by taking up challenges.
credits:
  fr: >-
    Édition non officielle. Le plateau et les cartes ont été écrits par un modèle de langage pour boardkit.
    Communes et arrondissements : INSEE, Licence Ouverte.
  en: >-
    An unofficial edition. The board and the cards were written by a language model for boardkit.
    Communes and arrondissements: INSEE, Licence Ouverte.
players: {min: 2, max: 6, age: 8, junior_under: 11, minutes: 45}
colour: "#2f6b4f"
hourglass: 60

# What follows an `{if …}` is printed only by a pack that has such cards.
rules:
  fr: |
    # Le but
    Atteindre la dernière case avec des diplômes d’au moins {decks_needed} paquets différents, puis faire un 3 ou un 6.

    # Un tour
    Le plus jeune commence, puis on tourne dans le sens des aiguilles d’une montre. Lancez les deux dés rouges, avancez du total, lisez la légende de la case et faites ce qu’elle dit. Plusieurs pions peuvent partager une case.

    # Tenter un diplôme
    Les paquets sont posés face verte visible. On lit d’abord la face verte à tout le monde, puis on retourne la carte et on lit le défi de la face orange. Chacun a du papier et un crayon.

    - {if reader} Certaines cartes sont lues par le joueur suivant, sans que vous les voyiez.
    - {if collective} Certains défis sont collectifs : tout le monde joue, le lecteur aussi, et les réponses restent secrètes jusqu’à la dernière. À égalité, le diplôme va au premier à partir de celui qui a tiré la carte.
    - {if timed} Un sablier limite certains défis à {hourglass} secondes, une fois la lecture finie.
    - {if junior} Les moins de {players.junior_under} ans suivent la ligne qui leur est destinée.
    - On n’a qu’un essai. {if mime or drawing} La table juge les mimes et les dessins.
    - Un diplôme gagné se pose devant son gagnant, face verte visible. Sinon, il retourne sous son paquet.

    # L’arrivée
    Il n’est pas nécessaire de tomber juste. Avec vos {decks_needed} paquets, vous restez sur la dernière case, où personne ne peut plus rien vous prendre. À chacun de vos tours suivants, lancez un seul dé rouge : un 3 ou un 6, et c’est gagné. Sans vos {decks_needed} paquets, vous retournez à la case {fallback_square}, qui ne fait alors aucun effet.
  en: |
    # The aim
    Reach the last square with diplomas from at least {decks_needed} different decks, then roll a 3 or a 6.

    # A turn
    The youngest starts, and play goes clockwise. Roll both red dice, move on by their total, read the square’s legend and do what it says. Pawns may share a square.

    # Trying for a diploma
    The decks lie green face up. The green face is read to everybody first. Then the card is turned over, and the challenge on its orange face is read out. Everybody has paper and a pencil.

    - {if reader} Some cards are read by the next player, without your seeing them.
    - {if collective} Some challenges are collective: everybody plays, the reader too, and answers stay secret until all are in. In a tie, the diploma goes to the first, counting from whoever drew the card.
    - {if timed} An hourglass limits some challenges to {hourglass} seconds, once the reading is over.
    - {if junior} Players under {players.junior_under} follow their own line.
    - There is one attempt. {if mime or drawing} The table judges mimes and drawings.
    - A diploma that is won goes in front of its winner, green face up. Otherwise it goes under its deck.

    # The finish
    You need not land exactly. With your {decks_needed} decks you stay on the last square, where nobody can take anything from you. On each later turn, roll one red die: a 3 or a 6 wins. Without them you go back to square {fallback_square}, which then has no effect.

constants:
  decks_needed: 3     # different decks, to stay on the last square
  deck_limit: 3       # with this many of a deck, the Puy-de-Dôme die gives no more of it
  fallback_square: 45

dice:
  red:
    name: {fr: Dés rouges, en: Red dice}
    faces: 6
    count: 2
    colour: "#c0392b"
  department:
    name: {fr: Dé du Puy-de-Dôme, en: Puy-de-Dôme die}
    faces: [any]
    deck_faces: true
    labels: {any: "63"}

deck_defaults:
  card_name: {fr: Diplôme, en: Diploma}
  face_up: true
  fields: {commune: word}

decks:
  clermont: {name: Clermont-Ferrand, symbol: {fr: Pneu, en: Tyre}, icon: tyre, colour: "#3b5b92", cards: decks/clermont.yaml}
  riom: {name: Riom, symbol: {fr: Épi/Bovin, en: Wheat/Cattle}, icon: wheat, colour: "#b8860b", cards: decks/riom.yaml}
  issoire: {name: Issoire, symbol: Aluminium, icon: ingot, colour: "#5f7f87", cards: decks/issoire.yaml}
  thiers: {name: Thiers, symbol: {fr: Couteau, en: Knife}, icon: knife, colour: "#a23b3b", cards: decks/thiers.yaml}
  ambert: {name: Ambert, symbol: Fourme, icon: cheese, colour: "#7a4f9a", cards: decks/ambert.yaml}

kinds: kinds.yaml
board: board.yaml
known_names: known_names.yaml
labels: labels.yaml
suggested_house_rules: house_rules.yaml

setup:
  - first_player: youngest

turn:
  - if: position == last_square
    then:
      - roll: {dice: red, count: 1}
      - if: roll in [3, 6]
        then: win
        else:
          say: {fr: "Il fallait un 3 ou un 6.", en: "It takes a 3 or a 6."}
    else:
      - roll: red
      - set: {thrown: faces}
      - move: roll
      # A square may have rolled other dice. A house rule about doubles means the red dice that moved the pawn.
      - set: {faces: thrown}

# Here, so that it holds however the last square is reached.
after_turn:
  - if: position == last_square and decks_held(me) < decks_needed
    then:
      - say:
          fr: "Il faut des diplômes de {decks_needed} paquets différents, et {me} en [a|ont] {decks_held(me)}."
          en: "It takes diplomas from {decks_needed} different decks, and {me} [has|have] {decks_held(me)}."
      - go_to: {square: fallback_square, land: false}

progress:
  - {name: {fr: Paquets, en: Decks}, value: decks_held(me), need: decks_needed}

procedures:
  take_a_diploma:
    with: [taker, giver]
    effects:
      - if: not cards(giver)
        then:
          - say:
              fr: "{taker} [l’emporte|l’emportent], mais {giver} [n’a|n’ont] aucun diplôme à donner."
              en: "{taker} [wins|win], but {giver} [has|have] no diploma to give."
      - choose_cards:
          by: taker
          from: giver
          prompt: {fr: "Quel diplôme prenez-vous à {giver} ?", en: "Which of {giver}’s diplomas do you take?"}
          do:
            - give: {cards: chosen, from: giver, to: taker}

messages:
  event.card.drawn: {fr: "{to} [reçoit|reçoivent] le diplôme {card} ({deck}).", en: "{to} [earns|earn] the diploma {card} ({deck})."}
  event.card.under.unheld: {fr: "Le diplôme retourne sous son paquet.", en: "The diploma goes under its deck."}
  ask.ready:
    fr: "Lisez la face verte à tout le monde. Écoutez bien : la carte sera ensuite retournée."
    en: "Read the green face to everybody. Listen well: the card is then turned over."
  ask.swap.take: {fr: "Quel diplôme prenez-vous à {opponent} ?", en: "Which of {opponent}’s diplomas do you take?"}
  ask.swap.give:
    fr: "Quel diplôme donnez-vous à {opponent} contre « {card} » ?"
    en: "Which diploma do you give {opponent} for “{card}”?"

# What `boardkit balance` may change in a variant.
tuning:
  - {setting: board.length, min: 20, max: 100, square_constants: [fallback_square]}
  - setting: constants.decks_needed
    name: {fr: Paquets différents qu’il faut pour gagner, en: Different decks needed to win}
    min: 2
    max: 5
  - {setting: head_start.squares, max: 4}
