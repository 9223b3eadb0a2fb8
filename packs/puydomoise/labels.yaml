# How the studio and a workbook present the constants.
constants.decks_needed:
  name: {fr: Paquets pour gagner, en: Decks needed to win}
  help:
    fr: Pour rester sur la dernière case, il faut un diplôme d’autant de paquets différents.
    en: To stay on the last square, a player needs a diploma from this many different decks.
  min: 1
constants.deck_limit:
  name: {fr: Diplômes par paquet, en: Diplomas from one deck}
  help:
    fr: Le dé ne propose plus un paquet à qui en a déjà autant de diplômes.
    en: The die no longer offers a deck to a player who holds this many of its diplomas.
  min: 1
constants.fallback_square:
  name: {fr: Case de retour, en: Square to go back to}
  help:
    fr: On y retourne si l’on arrive sans assez de diplômes.
    en: A player who finishes without enough diplomas goes back there.
  square: true
