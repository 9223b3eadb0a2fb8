# yaml-language-server: $schema=../../../schemas/pack.schema.json
# The wine cellar game on a map of one region. Its squares, its surprises and its three modes are inherited.
format: 1
id: rhone_wine_route
extends: wine_cellar
name: The Rhône Wine Route
languages: [en]
description: Drive from Vienne to Avignon, buying, bartering and tasting, to fill your cellar before the others.
credits: >-
  The map and the cards were written by a language model for boardkit. Towns: GeoNames (CC BY 4.0). Vineyards: INAO and
  geo.api.gouv.fr (Licence Ouverte 2.0), by way of the rhannequin/terroir project.
players: {max: 4, minutes: 30}

rules: |
  # The aim
  Be the first to hold six different wines from the list on your secret mission, or eight for “My first cellar”.

  # Setting up
  Everybody starts in Valence with 150 €, wins the bottles of two questions, and draws a mission. The lowest roll starts.

  # A turn
  Play any surprises that you have kept, roll the die, drive that many squares, and do what the square says. Keep your heading: at a crossroads take any road but the one you came by, and turn round only at a dead end.

  # The other ways to play
  - Challenge: everybody’s mission is “My first cellar”.
  - Against the clock: cellars with wines from all three parts of the valley rank first, then the most appellations, then the greatest value.

constants:
  first_bottles: 2
  regions_needed: 3

money: {start: 150}

regions:
  remove: all
  add:
    north: {name: Northern Rhône, colour: "#7b3fa0"}
    diois: {name: Diois, colour: "#e6c229"}
    south: {name: Southern Rhône, colour: "#e03a2f"}

decks:
  bottles: {cards: decks/bottles.csv}
  questions: {cards: decks/questions.csv}
  missions: {cards: decks/missions.csv}
  # This map has no Customs, and no Sauternes.
  surprises:
    cards:
      remove: [paperwork, ripe_cheese]
      designated_driver:
        text: "You spat everything out, even the best. Keep this: play it on a Police square, to pay nothing and miss no turn."
      lawyer:
        text: "She gives you the family rate. Keep this: play it at the Police or against the speed camera, and just pay the bank 10 €."
        keep: {against: [police, fine]}

# The base's ferry sells Corsican wines. Here it sells those of the north.
kinds:
  ferry:
    name: River ferry
    legend: You may buy one bottle of each northern wine.
    effects:
      - buy: {deck: bottles, where: card.region == north, distinct: true, prompt: "Which wine do you buy on board?"}
      - call: read_the_labels

replace:
  board: board.yaml
