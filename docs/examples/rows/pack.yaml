format: 1
id: rows
name: {fr: Les rangées, en: Rows}
languages: [fr, en]
description:
  fr: Tout le monde pose une carte en même temps. Gare à qui pose la sixième !
  en: Everybody plays a card at once. Woe to whoever lays the sixth!
players: {min: 2, max: 6, age: 8, minutes: 15}
colour: "#b5442f"

rules:
  fr: |
    Les cartes vont de 1 à 60, et chacune porte une pénalité. Donnez-en {hand} à chacun, et commencez quatre rangées, faces visibles.

    Tout le monde choisit une carte en secret, puis on les retourne. De la plus petite à la plus grande, chacune rejoint la rangée dont la dernière carte est la plus proche en dessous d’elle.

    - Qui pose la sixième carte d’une rangée ramasse les cinq autres.
    - Qui ne peut aller nulle part ramasse la rangée de son choix, et la recommence.

    Quand les mains sont vides, celui qui a ramassé le moins de pénalités gagne.
  en: |
    The cards run from 1 to 60, and each has a penalty. Deal {hand} to each player, and start four rows, face up.

    Everybody picks a card in secret, and all are turned over. From the lowest up, each joins the row whose last card is the nearest below it.

    - Whoever adds a sixth card to a row takes the other five.
    - Whoever fits no row takes one of their choice, and starts it again.

    When the hands are empty, the least penalty wins.

constants: {hand: 8}

decks:
  pile:
    name: {fr: Pioche, en: Pile}
    card_name: {fr: Carte, en: Card}
    colour: "#b5442f"
    icon: cards
    secret: true
    fields: {number: number, penalty: number}
    cards: cards.yaml

zones:
  rows: {name: {fr: Rangée, en: Row}, count: 4}
  played: {name: {fr: Carte jouée, en: Card played}, per: player}
  taken: {name: {fr: Cartes ramassées, en: Cards taken}, per: player}

variables:
  points: {name: {fr: Pénalités, en: Penalty}}

setup:
  - for_each: {in: players, do: {draw: {deck: pile, count: hand, to: player}}}
  - for_each: {in: rows, as: row, do: {draw: {deck: pile, to: row}}}

turn:
  - choose_cards:
      at_once: players
      prompt:
        fr: "Quelle carte jouez-vous ? Évitez d’être sixième d’une rangée."
        en: "Which card do you play? Avoid being sixth in a row."
      do: {give: {cards: chosen, to: played}}
  - for_each:
      in: sorted(players, [first(cards(p.played)).number for p in players])
      do: {act_as: {player: player, do: {call: lay}}}
  - if: not cards(me)
    then: {rank: {by: [points], lowest: true, labels: [{fr: Pénalités, en: Penalty}]}}
  # A turn is everybody's, so each is a round.
  - set_order: players

procedures:
  lay:
    effects:
      - set:
          card: first(cards(played))
          below: "[r for r in rows if last(cards(r)).number < card.number]"
          row: last(sorted(below, [last(cards(r)).number for r in below]))
      - if: not below
        then:
          - say: {fr: "Le {card} de {me} est trop faible pour toutes les rangées.", en: "{me}’s {card} is too low for every row."}
          - choose_zone:
              among: rows
              as: row
              prompt: {fr: "Votre {card} ne va nulle part. Quelle rangée ramassez-vous ?", en: "Your {card} fits nowhere. Which row do you take?"}
      - if: not below or count(cards(row)) == 5
        then:
          - if: below
            then: {say: {fr: "Le {card} de {me} est la sixième carte de sa rangée.", en: "{me}’s {card} is the sixth card of its row."}}
          - say:
              fr: "{me} [ramasse|ramassent] « {row} » : {sum(c.penalty for c in cards(row))} de pénalité."
              en: "{me} [takes|take] {row}, for a penalty of {sum(c.penalty for c in cards(row))}."
          - add: {points: sum(c.penalty for c in cards(row))}
          - give: {cards: cards(row), from: row, to: taken}
      - give: {cards: card, from: played, to: row}

messages:
  field.penalty: {fr: Pénalité, en: Penalty}
  event.turn: {fr: Tout le monde choisit une carte., en: Everybody picks a card.}
  event.choice.hidden: ""
  event.card.laid: {fr: "{from} [joue|jouent] le {card}.", en: "{from} [plays|play] {card}."}
  event.card.stored: "{card} → {to}"
  card.named: "{name}"
