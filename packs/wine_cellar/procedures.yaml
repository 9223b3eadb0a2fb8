# A question whose bottle is out of stock gives nothing, so one more is drawn.
take_first_bottles:
  effects:
    - repeat:
        times: count(cards(questions))
        while: count(cards(me, bottles)) < first_bottles
        do:
          - draw: questions
          - give: {cards: card.bottle, from: bottles, to: me}
    - give: {cards: "cards(me, questions)"}
    - shuffle: questions

read_the_labels:
  effects:
    - for_each: {in: distinct(bought), as: wine, do: [read: wine]}

drive:
  with: [steps]
  effects:
    - move: {by: steps, u_turns: u_turns}

go_to_nearest:
  with: [wanted]
  effects:
    - if: nearest(wanted)
      then:
        - set: {reach: "distance(square, nearest(wanted))"}
        - set: {closest: "[place for place in squares if place.kind == wanted and distance(square, place) == reach]"}
        - if: count(closest) == 1
          then:
            - go_to: first(closest)
          else:
            - choose_square:
                among: closest
                prompt: {fr: "Ces cases sont à égale distance. Où allez-vous ?", en: "These are equally near. Where do you go?"}
                do:
                  - go_to: target

ask_a_question:
  effects:
    - challenge: {deck: questions, reader: true, prize: card.bottle}

give_a_bottle:
  effects:
    - choose_cards:
        deck: bottles
        kind: give
        prompt: {fr: "Quelle bouteille offrez-vous ?", en: "Which bottle do you give?"}
        do:
          - choose_player:
              kind: recipient
              prompt: {fr: "À qui offrez-vous « {chosen} » ?", en: "Who gets “{chosen}”?"}
              do:
                - give: {cards: chosen, to: opponent}

receive_a_bottle:
  with: [giver]
  effects:
    - choose_cards:
        by: giver
        from: giver
        deck: bottles
        kind: give
        prompt: {fr: "Quelle bouteille offrez-vous à {me} ?", en: "Which bottle do you give {me}?"}
        do:
          - give: {cards: chosen, from: giver, to: me}

forfeit_bottles:
  with: [number]
  effects:
    - choose_cards:
        deck: bottles
        count: number
        kind: give
        prompt:
          fr: Quelle bouteille laissez-vous à la cave de l’État ?
          en: Which bottle do you give up to the State cellar?
        do:
          - give: {cards: chosen, to: state_cellar}

barter:
  effects:
    - if: cards(me, bottles)
      then:
        - choose_player:
            where: cards(opponent, bottles)
            prompt: {fr: "Avec qui faites-vous du troc ?", en: "With whom do you barter?"}
            do:
              - penalty:
                  name: barter
                  player: opponent
                  prompt:
                    fr: "{me} veut vous imposer un troc. Jouez-vous une carte pour y échapper ?"
                    en: "{me} wants to force a swap on you. Do you play a card to avoid it?"
                  do:
                    - swap: {with: opponent, deck: bottles}

taste_blind:
  effects:
    - choose_player:
        where: count(distinct(cards(opponent, bottles))) >= 2
        prompt: {fr: "Chez qui dégustez-vous ?", en: "In whose cellar do you taste?"}
        do:
          - choose_cards:
              from: opponent
              deck: bottles
              kind: take
              prompt: {fr: "Pour quelle bouteille de {opponent} jouez-vous ?", en: "Which of {opponent}’s bottles do you play for?"}
              do:
                - blind_tasting: {host: opponent, prize: chosen}

compare_cellars:
  effects:
    - for_each:
        in: players
        do:
          - set: {cellar: "cards(player, bottles)"}
          - set:
              appellations: count(distinct(cellar))
              origins: count(distinct(wine.region for wine in cellar))
              worth: value(cellar)
          - say:
              fr: "Cave de {player} : {appellations} [appellation|appellations], {origins} [région|régions], {worth} €."
              en: "{player}’s cellar: {appellations} [appellation|appellations], {origins} [region|regions], {worth} €."
    - rank:
        by:
          - count(distinct(wine.region for wine in cards(me, bottles))) >= regions_needed
          - count(distinct(cards(me, bottles)))
          - value(cards(me, bottles))
        labels:
          - {fr: Assez de régions, en: Enough regions}
          - {fr: Appellations, en: Appellations}
          - {fr: Valeur (€), en: Value (€)}
