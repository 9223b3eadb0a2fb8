description: Fahre durch die Weinberge Italiens, kaufe, tausche und verkoste, und fülle deinen Keller vor allen anderen.
# Add your name and your sources. GeoNames must be credited as long as you keep its coordinates.
# A language model wrote the sample cards, and made up their prices: say so here if you keep any.
credits: "Die Überraschungen hat ein Sprachmodell geschrieben. Koordinaten: GeoNames (CC BY 4.0)."
players: {minutes: 30}
money: {start: 150}

constants:
  first_bottles: 2    # dealt to each player
  regions_needed: 3   # against the clock: no more than you have

# Each bottle and each vineyard names one of these.
regions:
  remove: all
  add:
    north: {name: Norden, colour: "#2f62c9"}
    centre: {name: Mitte, colour: "#2e9e4f"}
    south: {name: Süden, colour: "#e03a2f"}
    sicily: {name: Sizilien, colour: "#f28c1e"}

# Each row of a sheet is a card. A question names the `bottle` that it wins, and a mission lists its `wines`.
# Keep a mission for each player, and the one called `first_cellar`, which is everybody's in the challenge.
decks:
  bottles: {cards: bottles.csv}
  questions: {cards: questions.csv}
  missions: {cards: missions.csv}
  # The surprises are the base's. These three spoke of its wines and cheeses.
  surprises:
    cards:
      designated_driver:
        text: "Du hast alles ausgespuckt, sogar den Besten. Behalte diese Karte: Spiele sie bei der Polizei, dann zahlst du nichts und setzt nicht aus."
      ripe_cheese:
        name: Reifer Käse im Kofferraum
      toolbox:
        text: "Der Draht vom Sektkorken flickt fast alles. Behalte diese Karte: Spiele sie, um eine Überraschung aufzuheben, in der von einer Panne die Rede ist."

# A ferry sells the wines of its square's `region`.
kinds:
  ferry:
    legend: Du darfst von jedem Wein aus der Region dieses Feldes eine Flasche kaufen.
    effects:
      - buy:
          deck: bottles
          where: card.region == square.region
          distinct: true
          prompt: Welchen Wein kaufst du an Bord?
      - call: read_the_labels

# Each square has a latitude and a longitude, in degrees. West of Greenwich is negative.
# The surprises count on a square of each kind: remove the cards that speak of one that you do without.
replace:
  board:
    type: graph
    outline: Italy   # A country, a region or a province, by its name.
    start: rome
    squares:
      rome: {kind: start, name: Rom, lat: 41.89, lon: 12.51}
      pisa: {kind: surprise, name: Pisa, lat: 43.71, lon: 10.4}
      genoa: {kind: police, name: Genua, lat: 44.4, lon: 8.94}
      turin: {kind: question, name: Turin, lat: 45.07, lon: 7.69}
      como: {kind: customs, name: Como, lat: 45.81, lon: 9.08}
      milan: {kind: jackpot, name: Mailand, lat: 45.46, lon: 9.19}
      verona: {kind: fair, name: Verona, lat: 45.44, lon: 10.99}
      venice: {kind: surprise, name: Venedig, lat: 45.44, lon: 12.33}
      bologna: {kind: dinner, name: Bologna, lat: 44.49, lon: 11.34}
      florence: {kind: auction, name: Florenz, lat: 43.78, lon: 11.25}
      perugia: {kind: blind_tasting, name: Perugia, lat: 43.11, lon: 12.39}
      ancona: {kind: question, name: Ancona, lat: 43.61, lon: 13.51}
      pescara: {kind: producer, name: Pescara, lat: 42.46, lon: 14.2}
      naples: {kind: barter, name: Neapel, lat: 40.85, lon: 14.27}
      bari: {kind: birthday, name: Bari, lat: 41.12, lon: 16.87}
      cosenza: {kind: question, name: Cosenza, lat: 39.3, lon: 16.25}
      messina: {kind: ferry, name: Messina, region: sicily, lat: 38.19, lon: 15.55}
      palermo: {kind: surprise, name: Palermo, lat: 38.12, lon: 13.36}
      # A vineyard sells the bottle that is its `card`.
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
      state_cellar: {kind: state_cellar, name: Staatskellerei, lat: 39.7, lon: 11.8, off_road: true}
    # Each line joins its squares one to the next, both ways.
    roads:
      - [rome, orvieto, brunello, pisa, genoa, barolo, asti, turin, como, milan, verona, soave, prosecco, venice, bologna]
      - [bologna, florence, chianti, perugia, orvieto]
      - [bologna, ancona, pescara, bari, primitivo, cosenza, taurasi, naples, frascati, rome]
      - [messina, etna, marsala, palermo]
    ferries:
      - [cosenza, messina]
      - [palermo, naples]
