# yaml-language-server: $schema=.schemas/pack.schema.json
# The line above lets an editor complete and explain this file.
# Indent with spaces, and put quotes round a text that holds ": " or " #".
# After each change, `boardkit check` on this folder says what is wrong, and where.
format: 1
id: toscana
name: Toscana
# One language is enough. With two, a text is written {en: Hello, fr: Bonjour}.
languages: [it]

# Whatever this file does not say comes from this pack. `boardkit export` shows it all.
extends: wine_cellar

description: 'Toscana: gira per i suoi vigneti, compra, baratta e degusta per riempire la tua cantina prima degli altri.'

# Add your name and your sources. The atlas’s sources are added by themselves.
credits: Le sorprese sono state scritte e tradotte da un modello linguistico.

players: {minutes: 30}

money: {start: 150}

constants:
  first_bottles: 2    # dealt to each player
  regions_needed: 3   # against the clock: no more than you have

# Each bottle names one of these. So does a ferry’s square, which sells that region’s wines.
regions:
  remove: all
  add:
    firenze: {name: Firenze, colour: '#2e9e4f'}
    pisa: {name: Pisa, colour: '#e6c229'}
    siena: {name: Siena, colour: '#7b3fa0'}
    grosseto: {name: Grosseto, colour: '#e0409a'}
    livorno: {name: Livorno, colour: '#6ec6f0'}
    arezzo: {name: Arezzo, colour: '#e03a2f'}
    prato: {name: Prato, colour: '#f7b2c4'}
    pistoia: {name: Pistoia, colour: '#12a39b'}
    lucca: {name: Lucca, colour: '#f28c1e'}
    massa_carrara: {name: Massa-Carrara, colour: '#8f6236'}

# Each row of a sheet is a card. A bottle has its vineyard at its `place`, or else at the town of its `name`.
# A question names the `bottle` that it wins, and a mission lists its `wines`. Keep the mission `first_cellar`.
decks:
  bottles:
    fields:
      add: {place: word}
    cards: bottles.csv
  questions: {cards: questions.csv}
  missions: {cards: missions.csv}
  surprises:
    cards:
      designated_driver: {text: 'Hai sputato tutto, perfino il migliore. Conserva questa carta: giocala su una casella Polizia,
          per non pagare niente e non saltare il turno.'}
      ripe_cheese: {name: Un formaggio stagionato nel bagagliaio}
      toolbox: {text: 'La gabbietta di un tappo ripara quasi tutto. Conserva questa carta: giocala per annullare una sorpresa
          che parla di un guasto.'}

# A ferry sells the wines of its square's `region`.
kinds:
  ferry:
    legend: Puoi comprare una bottiglia di ogni vino della regione di questa casella.
    effects:
      - buy:
          deck: bottles
          where: card.region == square.region
          distinct: true
          prompt: Quale vino compri a bordo?
      - call: read_the_labels

# Towns are found by their name, within the outline. Each bottle gets its vineyard, and the roads are proposed.
replace:
  board:
    outline: Toscana
    start: firenze
    squares: towns.csv
    squares_for: {bottles: bottle}
    roads: auto
