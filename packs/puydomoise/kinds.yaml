start:
  name: {fr: Départ, en: Start}
  legend: {fr: Tous les pions partent d’ici., en: Every pawn sets off from here.}
  icon: flag

department_die:
  name: {fr: Dé du Puy-de-Dôme, en: Puy-de-Dôme die}
  legend:
    fr: >-
      Ce dé désigne le paquet dont vous tentez le diplôme, sauf si vous en avez déjà {deck_limit}.
      Sur « {dice.department.labels.any} », choisissez un paquet dont vous avez moins de {deck_limit} diplômes.
    en: >-
      This die picks the deck whose diploma you try for, unless you already hold {deck_limit} of it.
      On “{dice.department.labels.any}”, choose a deck of which you hold fewer than {deck_limit}.
  icon: die
  effects:
    - roll: department
    - if: roll == 'any'
      then:
        - choose_deck:
            where: count(cards(me, deck)) < deck_limit
            prompt: {fr: "Dans quel paquet tentez-vous un diplôme ?", en: "From which deck do you try for a diploma?"}
            do:
              - challenge: deck
      else:
        - if: count(cards(me, roll)) < deck_limit
          then:
            - challenge: roll
          else:
            - say: {fr: "{me} [a|ont] déjà assez de diplômes de {roll}.", en: "{me} already [has|have] enough diplomas of {roll}."}

vercingetorix:
  name: Vercingétorix
  legend:
    fr: >-
      Défiez un adversaire : chacun lance les deux dés rouges, et le plus fort prend à l’autre le diplôme de son choix.
      À égalité, ou si personne n’a de diplôme, rien ne se passe.
    en: >-
      Challenge an opponent: each rolls both red dice, and the higher takes a diploma of their choice from the other.
      In a tie, or if nobody has a diploma, nothing happens.
  icon: swords
  effects:
    - if: any(count(cards(player)) > 0 for player in players if player.position < last_square)
      then:
        - choose_player:
            where: opponent.position < last_square
            prompt: {fr: "Qui défiez-vous ?", en: "Whom do you fight?"}
            do:
              - roll: {dice: red, as: attack}
              - roll: {dice: red, player: opponent, as: defence}
              - if: attack > defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: me, giver: opponent}}
              - if: attack < defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: opponent, giver: me}}
      else:
        - say: {fr: "Pas de duel : il n’y a aucun diplôme à prendre.", en: "No duel: there is no diploma to take."}

pascal:
  name: Blaise Pascal
  legend:
    fr: Lancez un dé rouge et avancez du double. La case atteinte ne fait aucun effet.
    en: Roll one red die and move on by twice that. The square reached has no effect.
  icon: double
  effects:
    - roll: {dice: red, count: 1}
    - move: {by: roll * 2, land: false}

swap:
  name: {fr: Échange, en: Swap}
  legend:
    fr: Si vous avez un diplôme, échangez-en un contre celui de votre choix chez un autre joueur.
    en: If you have a diploma, exchange one for any diploma of another player.
  icon: swap
  effects:
    - if: cards(me) and any(count(cards(player)) > 0 for player in others if player.position < last_square)
      then:
        - choose_player:
            where: cards(opponent) and opponent.position < last_square
            prompt: {fr: "Avec qui échangez-vous un diplôme ?", en: "With whom do you swap a diploma?"}
            do:
              - swap: opponent
      else:
        - say:
            fr: "Pas d’échange : il faut un diplôme à donner, et un autre à prendre."
            en: "No swap: it takes a diploma to give, and another to take."

take:
  name: {fr: Prise, en: Take}
  legend:
    fr: Prenez à un autre joueur le diplôme de votre choix.
    en: Take a diploma of your choice from another player.
  icon: hand
  effects:
    - choose_player:
        where: cards(opponent) and opponent.position < last_square
        prompt: {fr: "À qui prenez-vous un diplôme ?", en: "From whom do you take a diploma?"}
        do:
          - call: {procedure: take_a_diploma, with: {taker: me, giver: opponent}}
    - if: not opponent
      then:
        - say: {fr: "Il n’y a aucun diplôme à prendre.", en: "There is no diploma to take."}

bonus:
  name: Bonus
  legend:
    fr: Prenez le premier diplôme du paquet de votre choix, sans défi.
    en: Take the top diploma of any deck, with no challenge.
  icon: star
  effects:
    - choose_deck:
        prompt: {fr: "Dans quel paquet prenez-vous un diplôme ?", en: "From which deck do you take a diploma?"}
        do:
          - draw: deck

loss:
  name: {fr: Perte, en: Loss}
  legend:
    fr: Remettez un de vos diplômes, au choix, sous son paquet.
    en: Put one of your diplomas, your choice, under its deck.
  icon: minus
  effects:
    - choose_cards:
        prompt: {fr: "Quel diplôme rendez-vous ?", en: "Which diploma do you give back?"}
        do:
          - give: chosen
    - if: not chosen
      then:
        - say: {fr: "{me} [n’a|n’ont] aucun diplôme à rendre.", en: "{me} [has|have] no diploma to give back."}

arrow:
  name: {fr: Flèche, en: Arrow}
  legend:
    fr: Suivez la flèche. La case atteinte ne fait aucun effet.
    en: Follow the arrow. The square reached has no effect.
  icon: arrow
  effects:
    - go_to: {square: square.to, land: false}

hike:
  name: {fr: Randonnée, en: Hike}
  legend:
    fr: Avancez de 3 cases. La case atteinte ne fait aucun effet.
    en: Move on 3 squares. The square reached has no effect.
  icon: mountain
  effects:
    - move: {by: 3, land: false}

tasting:
  name: {fr: Dégustation, en: Tasting}
  legend:
    fr: Restez là et goûtez aux produits du pays. Vous ne perdez pas de tour.
    en: Stay and taste the local fare. You lose no turn.
  icon: plate

water_sports:
  name: {fr: Sports nautiques, en: Water sports}
  legend:
    fr: Restez là et profitez du lac. Vous ne perdez pas de tour.
    en: Stay and enjoy the lake. You lose no turn.
  icon: sail

finish:
  name: {fr: Arrivée, en: Finish}
  legend:
    fr: >-
      Avec des diplômes de {decks_needed} paquets, restez ici : aux tours suivants, un 3 ou un 6 vous fait gagner.
      Sinon, retournez à la case {fallback_square}.
    en: >-
      With diplomas from {decks_needed} decks, stay here: on later turns, a 3 or a 6 wins.
      Otherwise, go back to square {fallback_square}.
  icon: trophy
