# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Le jeu de l’oie du Puy-de-Dôme, transposé au Finistère : quatre paquets au lieu de cinq, 40 cases au lieu de 63.
# Aucune règle n’est réécrite ici : elles ne citent ni les paquets ni les lieux.
format: 1
id: finistere
extends: puydomoise
name: Le Finistérien
languages: [fr]
description: Un jeu de l’oie à travers le Finistère, où l’on gagne des diplômes en relevant des défis.
credits: Le plateau et les cartes ont été écrits par un modèle de langage pour boardkit.
players: {max: 4, minutes: 30}
colour: "#1f5f8b"

rules: |
  # Le but
  Atteindre la pointe du Raz avec des diplômes de trois arrondissements différents, puis faire un 3 ou un 6.

  # Un tour
  Le plus jeune commence. Lancez les deux dés rouges, avancez du total et faites ce que dit la case.

  # Tenter un diplôme
  On lit la leçon à tout le monde, puis le défi. Qui le réussit garde le diplôme ; sinon la carte retourne sous son paquet.

  # L’arrivée
  Il n’est pas nécessaire de tomber juste. Avec vos trois arrondissements, restez à la pointe du Raz et lancez un seul dé à chaque tour. Sans eux, retournez à Châteaulin, case 24.

constants:
  deck_limit: 2
  fallback_square: 24

# Ce dé reçoit de lui-même une face par paquet.
dice:
  department:
    name: Dé du Finistère
    labels: {any: "29"}

decks:
  remove: all
  add:
    brest: {name: Brest, symbol: Voile, icon: sail, colour: "#1f5f8b", cards: decks/brest.csv}
    morlaix: {name: Morlaix, symbol: Ferry, icon: ship, colour: "#a23b3b", cards: decks/morlaix.csv}
    chateaulin: {name: Châteaulin, symbol: Monts, icon: mountain, colour: "#2f6b4f", cards: decks/chateaulin.csv}
    quimper: {name: Quimper, symbol: Faïence, icon: plate, colour: "#b8860b", cards: decks/quimper.csv}

# Les types de case gardent leurs effets, et prennent des noms d’ici.
kinds:
  department_die:
    name: Dé du Finistère
    legend: >-
      Ce dé désigne le paquet dont vous tentez le diplôme, sauf si vous en avez déjà deux.
      Sur « 29 », choisissez un paquet dont vous avez un diplôme au plus.
  vercingetorix: {name: Lutte bretonne}
  pascal: {name: Vent arrière}
  tasting: {name: Crêperie}
  water_sports:
    legend: Restez là et profitez de la mer. Vous ne perdez pas de tour.

replace:
  known_names: [Brest, Quimper, Quimperlé, Morlaix, Châteaulin, Ouessant, Molène, Sein, Batz, Aulne, Odet, Élorn, Aven]
  board:
    length: 40
    default_kind: department_die
    squares:
      0: {kind: start, name: Brest}
      1: {name: Plouzané}
      2: {name: Pointe Saint-Mathieu}
      3: {name: Le Conquet}
      4: {name: Molène}
      5: {kind: bonus, name: Ouessant}
      6: {name: Portsall}
      7: {name: Aber Wrac’h}
      8: {name: Île Vierge}
      9: {name: Le Folgoët}
      10: {kind: water_sports, name: Plouescat}
      11: {name: Île de Batz}
      12: {name: Roscoff}
      13: {kind: swap, name: Saint-Pol-de-Léon}
      14: {name: Carantec}
      15: {name: Barnenez}
      16: {name: Morlaix}
      17: {kind: vercingetorix, name: Saint-Thégonnec}
      18: {name: Guimiliau}
      19: {kind: hike, name: Roc’h Trévézel}
      20: {kind: arrow, name: Yeun Elez, to: 12}
      21: {name: Huelgoat}
      22: {kind: take, name: Carhaix}
      23: {name: Pleyben}
      24: {name: Châteaulin}
      25: {name: Landévennec}
      26: {kind: pascal, name: Camaret-sur-Mer}
      27: {name: Ménez-Hom}
      28: {kind: tasting, name: Locronan}
      29: {name: Quimper}
      30: {kind: bonus, name: Quimperlé}
      31: {name: Pont-Aven}
      32: {name: Concarneau}
      33: {kind: loss, name: Îles Glénan}
      34: {name: Pont-l’Abbé}
      35: {name: Penmarc’h}
      36: {kind: swap, name: Audierne}
      37: {name: Douarnenez}
      38: {kind: arrow, name: Baie des Trépassés, to: 29}
      39: {name: Plogoff}
      40: {kind: finish, name: Pointe du Raz}
