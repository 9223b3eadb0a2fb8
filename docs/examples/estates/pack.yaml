format: 1
id: estates
name: {fr: Les domaines, en: Estates}
languages: [fr, en]
description:
  fr: Achetez des terrains, bâtissez, échangez, et faites payer le loyer.
  en: Buy land, build, trade, and collect the rent.
players: {min: 2, max: 6, age: 8, minutes: 45}
colour: "#35635b"

rules:
  fr: |
    À votre tour, lancez les dés et avancez. Chaque tour de plateau rapporte {salary} €.

    - Sur un terrain libre, achetez-le à son prix. Sinon, il est mis aux enchères.
    - Sur le terrain d’un autre, payez le loyer, qui dépend de ses maisons. Il double si ce joueur a tout le quartier.

    Avant de lancer, vous pouvez bâtir, à {house} € la maison et trois maisons par terrain, et proposer un échange de terrains et d’argent.

    Qui ne peut pas payer revend ses maisons et ses terrains à la banque, à moitié prix. Si cela ne suffit pas, il quitte la partie.

    Le dernier en jeu gagne. Après {rounds} tours de table, c’est le plus riche, terrains et maisons comptés à leur prix.
  en: |
    On your turn, roll the dice and move on. Each lap pays {salary} €.

    - On a free estate, buy it at its price. If you do not, it is auctioned.
    - On another player’s estate, pay the rent, which depends on its houses. It is doubled if that player owns the whole district.

    Before you roll, you may build, at {house} € a house and three houses to an estate, and offer one trade of estates and cash.

    Whoever cannot pay sells houses and estates to the bank, at half price. If that is not enough, they are out.

    The last one left wins. After {rounds} rounds, the richest does, counting estates and houses at their price.

constants: {salary: 100, house: 100, tax: 80, rounds: 25}

money: {start: 800, step: 10}

variables:
  owner: {name: {fr: Propriétaire, en: Owner}, per: square, kinds: [estate], show: colour}
  houses: {name: {fr: Maisons, en: Houses}, per: square, kinds: [estate], show: counters, icon: house}

dice:
  pair: {name: {fr: Dés, en: Dice}, faces: 6, count: 2}

turn:
  - roll:
      dice: pair
      actions:
        build:
          label: {fr: "Bâtir une maison, pour {house} €", en: "Build a house, for {house} €"}
          if: cash >= house and any(s.owner == me and s.houses < 3 for s in squares)
          do:
            - choose_square:
                prompt: {fr: "Où bâtissez-vous ?", en: "Where do you build?"}
                where: target.owner == me and target.houses < 3
            - pay: house
            - add: {target.houses: 1}
        trade:
          label: {fr: Proposer un échange, en: Offer a trade}
          if: any(s.owner and s.owner != me for s in squares)
          once: true
          do: {call: trade}
  - move: roll

after_turn:
  - if: round_over and round == rounds
    then:
      - rank:
          by: ["cash + sum(s.price + s.houses * house for s in squares if s.owner == me)"]
          labels: [{fr: Fortune, en: Wealth}]

kinds:
  estate:
    name: {fr: Terrain, en: Estate}
    legend: {fr: "Achetez-le, ou payez le loyer à son propriétaire.", en: "Buy it, or pay its owner the rent."}
    icon: inn
    effects:
      - if: not square.owner
        then: {call: sale}
        else:
          - if: square.owner != me
            then:
              - set: {whole: all(s.owner == square.owner for s in squares if s.region == square.region)}
              - pay:
                  amount: square.rent[square.houses] * (2 if whole else 1)
                  to: square.owner
                  short: {call: sell_something}
                  unpaid: eliminate
  start:
    name: {fr: Départ, en: Start}
    legend: {fr: "Recevez {salary} € à chaque passage.", en: "Collect {salary} € each time round."}
    icon: flag
    on_pass: {receive: salary}
    on_stop: {receive: salary}
  tax:
    name: {fr: Impôt, en: Tax}
    legend: {fr: "Payez {tax} € à la banque.", en: "Pay the bank {tax} €."}
    icon: coins
    effects:
      - pay: {amount: tax, short: {call: sell_something}, unpaid: eliminate}
  news:
    name: {fr: Gazette, en: News}
    legend: {fr: Tirez une carte., en: Draw a card.}
    icon: question
    effects: {follow: gazette}
  rest:
    name: {fr: Jardin, en: Garden}
    legend: {fr: Il ne se passe rien., en: Nothing happens.}
    icon: leaf

procedures:
  sale:
    effects:
      - choose:
          prompt: {fr: "{square} est à vendre.", en: "{square} is for sale."}
          options:
            buy:
              label: {fr: "Acheter, pour {square.price} €", en: "Buy it, for {square.price} €"}
              if: cash >= square.price
              do: [pay: square.price, set: {square.owner: me}]
            auction:
              label: {fr: Mettre aux enchères, en: Put it up for auction}
              do: {auction: {square: square, opening: square.price / 2, max_bid: 400}}
  sell_something:
    effects:
      - choose_square:
          prompt: {fr: "Vous devez {owed} €. Où vendez-vous ?", en: "You owe {owed} €. Where do you sell?"}
          where: target.owner == me
          do:
            - if: target.houses
              then: [add: {target.houses: -1}, receive: house / 2]
              else: [set: {target.owner: none}, receive: target.price / 2]
  trade:
    effects:
      - choose_square:
          prompt: {fr: "Quel terrain voulez-vous ?", en: "Which estate do you want?"}
          where: target.owner and target.owner != me
      - choose_items:
          prompt: {fr: "Quels terrains donnez-vous en échange ?", en: "Which estates do you give for it?"}
          among: "[s for s in squares if s.owner == me]"
          count: 2
          at_least: 0
      - choose_number:
          prompt: {fr: "Combien payez-vous en plus ?", en: "How much do you pay on top?"}
          to: min(cash, 500)
          step: 50
          limit: 500
      - offer: {to: target.owner, take: target, give: chosen, price: number}

decks:
  gazette:
    name: {fr: Gazette, en: News}
    icon: question
    cards:
      harvest:
        name: {fr: Belle récolte, en: A good harvest}
        text: {fr: Recevez 50 €., en: Collect 50 €.}
        copies: 2
        effects: {receive: 50}
      fair:
        name: {fr: Jour de foire, en: Fair day}
        text: {fr: Recevez 10 € par terrain., en: Collect 10 € for each estate.}
        copies: 2
        effects: {receive: 10 * count(s for s in squares if s.owner == me)}
      storm:
        name: {fr: Tempête, en: A storm}
        text: {fr: Payez 10 € par maison., en: Pay 10 € for each house.}
        copies: 2
        effects:
          - pay:
              amount: 10 * sum(s.houses for s in squares if s.owner == me)
              short: {call: sell_something}
              unpaid: eliminate
      coach:
        name: {fr: La diligence, en: The coach}
        text: {fr: Avancez de 3 cases., en: Move on 3 squares.}
        copies: 2
        effects: {move: 3}

messages:
  field.price: {fr: Prix, en: Price}
  field.rent: {fr: Loyer pour 0 à 3 maisons, en: Rent for 0 to 3 houses}
  cause.setup: {fr: l’argent de départ, en: the starting money}
  cause.turn: {fr: une maison à bâtir, en: building a house}
  cause.sell_something: {fr: une vente forcée, en: a forced sale}
  cause.trade: {fr: l’échange, en: the trade}

regions:
  harbour: {name: {fr: Le port, en: The harbour}, colour: "#2a7fb8"}
  fields: {name: {fr: Les champs, en: The fields}, colour: "#b8960f"}
  woods: {name: {fr: Les bois, en: The woods}, colour: "#2f8a4c"}
  market: {name: {fr: Le marché, en: The market}, colour: "#d9701e"}
  old_town: {name: {fr: La vieille ville, en: The old town}, colour: "#b8383b"}
  hill: {name: {fr: La colline, en: The hill}, colour: "#7a4bb0"}

board:
  length: 27
  overshoot: wrap
  layout: ring
  default_kind: estate
  fields: {price: money, rent: numbers}
  squares:
    0: {kind: start}
    1: {name: {fr: Quai des Mouettes, en: Gull Quay}, region: harbour, price: 100, rent: [30, 80, 140, 200]}
    2: {name: {fr: Rue des Filets, en: Net Street}, region: harbour, price: 100, rent: [30, 80, 140, 200]}
    3: {name: {fr: Phare, en: Lighthouse}, region: harbour, price: 100, rent: [30, 80, 140, 200]}
    4: {kind: news}
    5: {name: {fr: Chemin des Blés, en: Wheat Lane}, region: fields, price: 120, rent: [40, 100, 170, 240]}
    6: {name: {fr: Moulin, en: Windmill}, region: fields, price: 120, rent: [40, 100, 170, 240]}
    7: {kind: rest}
    8: {name: {fr: Grange, en: Barn}, region: fields, price: 120, rent: [40, 100, 170, 240]}
    9: {kind: tax}
    10: {name: {fr: Allée des Chênes, en: Oak Walk}, region: woods, price: 140, rent: [40, 110, 200, 280]}
    11: {name: {fr: Scierie, en: Sawmill}, region: woods, price: 140, rent: [40, 110, 200, 280]}
    12: {kind: news}
    13: {name: {fr: Clairière, en: Glade}, region: woods, price: 140, rent: [40, 110, 200, 280]}
    14: {kind: rest}
    15: {name: {fr: Rue du Four, en: Oven Street}, region: market, price: 160, rent: [50, 130, 220, 320]}
    16: {name: {fr: Halle, en: Market Hall}, region: market, price: 160, rent: [50, 130, 220, 320]}
    17: {name: {fr: Auberge, en: Inn}, region: market, price: 160, rent: [50, 130, 220, 320]}
    18: {kind: news}
    19: {name: {fr: Rue des Arcades, en: Arcade Street}, region: old_town, price: 180, rent: [50, 140, 250, 360]}
    20: {name: {fr: Théâtre, en: Theatre}, region: old_town, price: 180, rent: [50, 140, 250, 360]}
    21: {kind: rest}
    22: {name: {fr: Beffroi, en: Belfry}, region: old_town, price: 180, rent: [50, 140, 250, 360]}
    23: {kind: tax}
    24: {name: {fr: Vignoble, en: Vineyard}, region: hill, price: 200, rent: [60, 160, 280, 400]}
    25: {name: {fr: Belvédère, en: Lookout}, region: hill, price: 200, rent: [60, 160, 280, 400]}
    26: {kind: news}
    27: {name: {fr: Château, en: Castle}, region: hill, price: 200, rent: [60, 160, 280, 400]}
