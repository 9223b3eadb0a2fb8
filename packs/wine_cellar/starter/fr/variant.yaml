description: Sillonnez les vignobles d’Italie, achetez, troquez et dégustez pour remplir votre cave le premier.
# Ajoutez votre nom et vos sources. Citez GeoNames tant que vous gardez ses coordonnées.
# Un modèle de langage a écrit les cartes d’exemple et inventé leurs prix : dites-le ici si vous en gardez.
credits: "Les surprises ont été écrites par un modèle de langage. Coordonnées : GeoNames (CC BY 4.0)."
players: {minutes: 30}
money: {start: 150}

constants:
  first_bottles: 2    # distribuées à chaque joueur
  regions_needed: 3   # contre la montre : pas plus que vous n’en avez

# Chaque bouteille et chaque vignoble nomme l’une de ces régions.
regions:
  remove: all
  add:
    north: {name: Nord, colour: "#2f62c9"}
    centre: {name: Centre, colour: "#2e9e4f"}
    south: {name: Sud, colour: "#e03a2f"}
    sicily: {name: Sicile, colour: "#f28c1e"}

# Chaque ligne d’une feuille est une carte. Une question nomme la bouteille à gagner (`bottle`), une mission ses vins (`wines`).
# Gardez une mission par joueur, et celle qui s’appelle `first_cellar` : c’est celle de tous dans le défi.
decks:
  bottles: {cards: bottles.csv}
  questions: {cards: questions.csv}
  missions: {cards: missions.csv}
  # Les surprises sont celles de la base. Ces trois-là parlaient de ses vins et de ses fromages.
  surprises:
    cards:
      designated_driver:
        text: "Vous avez tout recraché, même le meilleur. À garder : jouez-la à la Gendarmerie, pour ne rien payer et ne pas passer votre tour."
      ripe_cheese:
        name: Un fromage dans le coffre
      toolbox:
        text: "Un muselet répare à peu près tout. À garder : jouez-la contre une surprise qui parle de panne, pour l’annuler."

# Un ferry vend les vins de la région (`region`) de sa case.
kinds:
  ferry:
    legend: Vous pouvez acheter une bouteille de chaque vin de la région de cette case.
    effects:
      - buy:
          deck: bottles
          where: card.region == square.region
          distinct: true
          prompt: Quel vin achetez-vous à bord ?
      - call: read_the_labels

# Chaque case a une latitude et une longitude, en degrés. À l’ouest de Greenwich, elle est négative.
# Les surprises comptent sur une case de chaque type : retirez celles qui parlent d’un type dont vous vous passez.
replace:
  board:
    type: graph
    outline: Italie   # Un pays, une région ou un département, par son nom.
    start: rome
    squares:
      rome: {kind: start, name: Rome, lat: 41.89, lon: 12.51}
      pisa: {kind: surprise, name: Pise, lat: 43.71, lon: 10.4}
      genoa: {kind: police, name: Gênes, lat: 44.4, lon: 8.94}
      turin: {kind: question, name: Turin, lat: 45.07, lon: 7.69}
      como: {kind: customs, name: Côme, lat: 45.81, lon: 9.08}
      milan: {kind: jackpot, name: Milan, lat: 45.46, lon: 9.19}
      verona: {kind: fair, name: Vérone, lat: 45.44, lon: 10.99}
      venice: {kind: surprise, name: Venise, lat: 45.44, lon: 12.33}
      bologna: {kind: dinner, name: Bologne, lat: 44.49, lon: 11.34}
      florence: {kind: auction, name: Florence, lat: 43.78, lon: 11.25}
      perugia: {kind: blind_tasting, name: Pérouse, lat: 43.11, lon: 12.39}
      ancona: {kind: question, name: Ancône, lat: 43.61, lon: 13.51}
      pescara: {kind: producer, name: Pescara, lat: 42.46, lon: 14.2}
      naples: {kind: barter, name: Naples, lat: 40.85, lon: 14.27}
      bari: {kind: birthday, name: Bari, lat: 41.12, lon: 16.87}
      cosenza: {kind: question, name: Cosenza, lat: 39.3, lon: 16.25}
      messina: {kind: ferry, name: Messine, region: sicily, lat: 38.19, lon: 15.55}
      palermo: {kind: surprise, name: Palerme, lat: 38.12, lon: 13.36}
      # Un vignoble vend la bouteille que nomme `card`.
      barolo: {kind: bottle, name: Barolo, card: barolo, region: north, lat: 44.61, lon: 7.94}
      asti: {kind: bottle, name: Asti, card: asti, region: north, lat: 44.9, lon: 8.21}
      soave: {kind: bottle, name: Soave, card: soave, region: north, lat: 45.42, lon: 11.25}
      prosecco: {kind: bottle, name: Prosecco, card: prosecco, region: north, lat: 45.89, lon: 12.3}
      chianti: {kind: bottle, name: Chianti Classico, card: chianti, region: centre, lat: 43.59, lon: 11.32}
      brunello: {kind: bottle, name: Brunello di Montalcino, card: brunello, region: centre, lat: 43.05, lon: 11.49}
      orvieto: {kind: bottle, name: Orvieto, card: orvieto, region: centre, lat: 42.72, lon: 12.11}
      frascati: {kind: bottle, name: Frascati, card: frascati, region: centre, lat: 41.81, lon: 12.68}
      taurasi: {kind: bottle, name: Taurasi, card: taurasi, region: south, lat: 41.01, lon: 14.96}
      primitivo: {kind: bottle, name: Primitivo di Manduria, card: primitivo, region: south, lat: 40.4, lon: 17.64}
      etna: {kind: bottle, name: Etna, card: etna, region: sicily, lat: 37.88, lon: 14.95}
      marsala: {kind: bottle, name: Marsala, card: marsala, region: sicily, lat: 37.8, lon: 12.44}
      state_cellar: {kind: state_cellar, name: Cave de l’État, lat: 39.7, lon: 11.8, off_road: true}
    # Chaque ligne relie ses cases de proche en proche, dans les deux sens.
    roads:
      - [rome, orvieto, brunello, pisa, genoa, barolo, asti, turin, como, milan, verona, soave, prosecco, venice, bologna]
      - [bologna, florence, chianti, perugia, orvieto]
      - [bologna, ancona, pescara, bari, primitivo, cosenza, taurasi, naples, frascati, rome]
      - [messina, etna, marsala, palermo]
    ferries:
      - [cosenza, messina]
      - [palermo, naples]
