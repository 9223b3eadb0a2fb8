# How the studio and a workbook present the constants and the cards' own fields.
constants.first_bottles:
  name: {fr: Bouteilles au départ, en: Bottles at the start}
  help: {fr: Chaque joueur en reçoit autant avant de jouer., en: Each player gets this many before play begins.}
  min: 0
  max: 10
constants.regions_needed:
  name: {fr: Régions à réunir, en: Regions to gather}
  help:
    fr: Ne sert que dans une partie contre la montre. Pour y être bien classé, il faut des vins d’au moins ce nombre de régions.
    en: Only used in a game against the clock. To rank well there, a player needs wines from at least this many regions.
  min: 0
fields.wines:
  name: {fr: Vins de la liste, en: Wines on the list}
  help: {fr: Seuls ces vins comptent pour cette mission., en: Only these wines count for this mission.}
fields.need:
  name: {fr: Vins à réunir, en: Wines to gather}
  help: {fr: Il faut autant de vins différents de la liste pour gagner., en: It takes this many different wines of the list to win.}
  min: 1
fields.bottle:
  name: {fr: Bouteille à gagner, en: Bottle to win}
  required: true
fields.style:
  name: {fr: Type de vin, en: Kind of wine}
fields.place:
  name: {fr: Commune du vignoble, en: Town of the vineyard}
  help:
    fr: Elle est imprimée sur la carte. Pour déplacer le vignoble, choisissez sa case sur le plateau.
    en: It is printed on the card. To move the vineyard, pick its square on the board.
