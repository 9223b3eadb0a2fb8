# How the studio and a workbook present the constants.
constants.decks_needed:
  name: {fr: Paquets pour gagner, en: Decks needed to win}
  help:
    fr: Une bonne réponse fait gagner la carte, appelée diplôme. Pour finir, il faut un diplôme dans ce nombre de paquets.
    en: A right answer wins the card, called a diploma. To finish, a player needs a diploma from this many decks.
  min: 1
constants.deck_limit:
  name: {fr: Diplômes par paquet, en: Diplomas from one deck}
  help:
    fr: Un joueur qui a déjà ce nombre de diplômes d’un même paquet ne peut plus y piocher.
    en: The die no longer offers a deck to a player who holds this many of its diplomas.
  min: 1
constants.fallback_square:
  name: {fr: Case de retour, en: Square to go back to}
  help:
    fr: On y retourne si l’on arrive sans assez de diplômes.
    en: A player who finishes without enough diplomas goes back there.
  square: true
