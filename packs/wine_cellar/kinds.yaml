start:
  name: {fr: Départ, en: Start}
  legend:
    fr: La banque vous verse 20 € si vous passez, et 50 € si vous vous arrêtez.
    en: The bank pays you 20 € for passing, and 50 € for stopping.
  icon: flag
  colour: "#2f6b4f"
  on_pass:
    - receive: 20
  effects:
    - receive: 50

bottle:
  name: {fr: Vignoble, en: Vineyard}
  legend:
    fr: Lisez pour vous seul le texte de cette appellation. Vous pouvez en acheter une bouteille.
    en: Read this appellation’s text to yourself. You may buy one bottle of it.
  icon: bottle
  effects:
    - read: square.card
    - buy:
        deck: bottles
        cards: square.card
        prompt: {fr: "Achetez-vous une bouteille ?", en: "Do you buy a bottle?"}

question:
  name: Question
  legend:
    fr: Votre voisin de gauche vous pose une question. Une bonne réponse gagne la bouteille indiquée.
    en: The player on your left asks you a question. A right answer wins the bottle that it names.
  icon: question
  colour: "#1f6f8b"
  effects:
    - call: ask_a_question

surprise:
  name: Surprise
  legend:
    fr: Tirez une surprise, montrez-la à tous et faites ce qu’elle dit.
    en: Draw a surprise, show it to everybody and do what it says.
  icon: gift
  colour: "#c77700"
  effects:
    - follow: surprises

police:
  name: {fr: Gendarmerie, en: Police}
  legend:
    fr: Versez 70 € à la cave de l’État et passez votre prochain tour.
    en: Pay 70 € into the State cellar and miss your next turn.
  icon: police
  colour: "#1d3461"
  effects:
    - penalty:
        name: police
        do:
          - pay: {amount: 70, to: state_cellar}
          - skip_turn

customs:
  name: {fr: Douane, en: Customs}
  legend:
    fr: Laissez à la cave de l’État trois bouteilles de votre choix, ou toutes si vous en avez moins.
    en: Put three bottles of your choice into the State cellar, or all of them if you have fewer.
  icon: customs
  colour: "#4a4a4a"
  effects:
    - if: cards(me, bottles)
      then:
        - penalty:
            name: customs
            do:
              - call: {procedure: forfeit_bottles, with: {number: 3}}

auction:
  name: {fr: Enchères, en: Auction}
  legend:
    fr: >-
      Mettez aux enchères un lot d’une à trois de vos bouteilles, à la moitié de sa valeur. Sans offre, lancez le dé :
      la banque paie la moitié de la valeur (pair) ou le double (impair), et le lot va dans la cave de l’État.
    en: >-
      Auction a lot of one to three of your bottles, opening at half its value. With no bid, roll the die: the bank
      pays half the value (even) or double (odd), and the lot goes into the State cellar.
  icon: gavel
  colour: "#8a5a2b"
  effects:
    - choose_cards:
        deck: bottles
        count: 3
        at_least: 1
        as: lot
        kind: sell
        prompt: {fr: "Quelle bouteille mettez-vous dans le lot ?", en: "Which bottle do you put in the lot?"}
        do:
          - auction:
              cards: lot
              opening: value(lot) / 2
              unsold:
                - roll: {as: offer}
                - receive: value(lot) / 2 if offer % 2 == 0 else value(lot) * 2
                - give: {cards: lot, to: state_cellar}

fair:
  name: {fr: Foire aux vins, en: Wine fair}
  legend:
    fr: Vous pouvez acheter jusqu’à trois bouteilles de votre choix.
    en: You may buy up to three bottles of your choice.
  icon: tent
  colour: "#b3261e"
  effects:
    - buy:
        deck: bottles
        count: 3
        prompt: {fr: "Quelle bouteille achetez-vous ? Trois au plus.", en: "Which bottle do you buy? Three at most."}
    - call: read_the_labels

blind_tasting:
  name: {fr: Dégustation à l’aveugle, en: Blind tasting}
  legend:
    fr: >-
      Choisissez une bouteille d’un adversaire. Il cache sa cave et lit le texte et la région d’une autre. Nommez
      celle-ci et vous gagnez la première. Sinon, payez-lui le prix de la bouteille décrite.
    en: >-
      Choose an opponent’s bottle. They hide their cellar and read out the text and region of another. Name that one
      and you win the first. Otherwise, pay them the price of the bottle described.
  icon: glass
  colour: "#5e2a84"
  effects:
    - call: taste_blind

producer:
  name: {fr: Chez le producteur, en: At the winemaker’s}
  legend:
    fr: "Vous donnez un coup de main : passez votre prochain tour et recevez 20 €."
    en: "You lend a hand: miss your next turn and receive 20 €."
  icon: barrel
  colour: "#6b7d2a"
  effects:
    - skip_turn
    - receive: 20

dinner:
  name: {fr: Dîner, en: Dinner party}
  legend:
    fr: Offrez une bouteille de votre choix au joueur de votre choix.
    en: Give a bottle of your choice to the player of your choice.
  icon: plate
  colour: "#a8553a"
  effects:
    - call: give_a_bottle

birthday:
  name: {fr: Anniversaire, en: Birthday}
  legend:
    fr: Chaque adversaire vous offre une bouteille, qu’il choisit.
    en: Each opponent gives you a bottle of their own choice.
  icon: cake
  colour: "#c2437f"
  effects:
    - for_each:
        in: others
        do:
          - call: {procedure: receive_a_bottle, with: {giver: player}}

barter:
  name: {fr: Troc, en: Barter}
  legend:
    fr: Prenez la bouteille de votre choix à un autre joueur, contre l’une des vôtres.
    en: Take the bottle of your choice from another player, in exchange for one of yours.
  icon: swap
  colour: "#00796b"
  effects:
    - call: barter

jackpot:
  name: Jackpot
  legend:
    fr: "Prenez tout ce que contient la cave de l’État : argent et bouteilles."
    en: "Take everything in the State cellar: money and bottles."
  icon: coins
  colour: "#a67c00"
  effects:
    - if: not state_cellar.cash and not cards(state_cellar)
      then:
        - say: {fr: La cave de l’État est vide., en: The State cellar is empty.}
    - receive: {amount: state_cellar.cash, from: state_cellar}
    - give: {cards: cards(state_cellar), from: state_cellar, to: me}

ferry:
  name: Ferry
  legend:
    fr: Vous pouvez acheter une bouteille de chaque appellation corse.
    en: You may buy one bottle of each Corsican appellation.
  icon: ship
  colour: "#2a7fb8"
  effects:
    - buy:
        deck: bottles
        # A ferry with no region of its own sails to Corsica.
        where: card.region == (square.region or 'corsica')
        distinct: true
        prompt: {fr: "Quel vin corse achetez-vous à bord ?", en: "Which Corsican wine do you buy on board?"}
    - call: read_the_labels

state_cellar:
  name: {fr: Cave de l’État, en: State cellar}
  legend:
    fr: Les amendes et les bouteilles saisies attendent ici le jackpot. Aucune route n’y mène.
    en: Fines and seized bottles wait here for the jackpot. No road leads to it.
  icon: chest
  colour: "#4a4a4a"
