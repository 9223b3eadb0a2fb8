# yaml-language-server: $schema=.schemas/pack.schema.json
# La ligne ci-dessus permet à un éditeur de compléter et d’expliquer ce fichier.
# Indentez avec des espaces, et mettez entre guillemets droits un texte qui contient ": " ou " #".
# Après chaque modification, `boardkit check` sur ce dossier dit ce qui ne va pas, et où.
format: 1
id: cantal
name: Cantal
# Une seule langue suffit. Avec deux, un texte s’écrit {fr: Bonjour, en: Hello}.
languages: [fr]

# Tout ce que ce fichier ne dit pas vient de ce jeu. `boardkit export` montre le tout.
extends: puydomoise

description: 'Cantal : un jeu de l’oie de ville en ville, où l’on gagne des diplômes en relevant des défis.'

# Ajoutez votre nom et vos sources. Citez GeoNames tant que vous gardez ses villes ou les cartes d’exemple.
credits: 'Villes : GeoNames (CC BY 4.0).'

players: {minutes: 30}

# Chaque paquet est un tableur, et chaque ligne une carte. Les exemples font situer des villes. Visez vingt cartes.
decks:
  remove: all
  add:
    aurillac: {name: Aurillac, icon: crown, colour: '#3b5b92', cards: aurillac.csv}
    saint_flour: {name: Saint-Flour, icon: leaf, colour: '#b8860b', cards: saint_flour.csv}
    mauriac: {name: Mauriac, icon: sun, colour: '#5f7f87', cards: mauriac.csv}
    riom_es_montagnes: {name: Riom-ès-Montagnes, icon: diamond, colour: '#a23b3b', cards: riom_es_montagnes.csv}
    maurs: {name: Maurs, icon: moon, colour: '#7a4f9a', cards: maurs.csv}

constants:
  decks_needed: 3       # paquets différents pour rester sur la dernière case : pas plus que vous n’en avez
  deck_limit: 2         # diplômes que le dé donne dans un même paquet
  fallback_square: 24   # la case où l’on retourne s’il en manque

# Ce dé reçoit de lui-même une face par paquet.
dice:
  department: {name: Dé des paquets, labels: {any: "?"}}

# Ce que fait chaque type de case. `boardkit rules` sur ce dossier les donne tous.
kinds:
  department_die:
    name: Dé des paquets
  # La base donne à ces deux-là les noms de ses grands hommes. Ils reviennent ci-dessous, sous des noms neutres.
  remove: [vercingetorix, pascal]
  add:
    tailwind:
      name: Vent arrière
      legend: Lancez un dé rouge et avancez du double. La case atteinte ne fait aucun effet.
      icon: double
      effects:
        - roll: {dice: red, count: 1}
        - move: {by: roll * 2, land: false}
    duel:
      name: Duel
      legend: >-
        Défiez un adversaire : chacun lance les deux dés rouges, et le plus fort prend à l’autre le diplôme de son choix.
        À égalité, ou si personne n’a de diplôme, rien ne se passe.
      icon: swords
      effects:
        - choose_player:
            where: opponent.position < last_square and (cards(me) or cards(opponent))
            prompt: Qui défiez-vous ?
            do:
              - roll: {dice: red, as: attack}
              - roll: {dice: red, player: opponent, as: defence}
              - if: attack > defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: me, giver: opponent}}
              - if: attack < defence
                then:
                  - call: {procedure: take_a_diploma, with: {taker: opponent, giver: me}}

# Ceci ne garde rien de la base. Renommez les cases à votre goût. Une case sans `kind` est du type `default_kind`.
replace:
  deck_defaults:
    card_name: Diplôme
    face_up: true
    fields: {}
  known_names: []
  board:
    length: 40
    default_kind: department_die
    squares:
      0: {kind: start, name: Aurillac}
      1: {name: Roannes-Saint-Mary}
      2: {name: Saint-Mamet-la-Salvetat}
      3: {name: Marcolès}
      4: {name: Lafeuillade-en-Vézie}
      5: {kind: hike, name: Montsalvy}
      6: {name: Maurs}
      7: {name: Boisset}
      8: {name: Le Rouget}
      9: {kind: arrow, name: Siran, to: 14}
      10: {name: Laroquebrou}
      11: {kind: bonus, name: Saint-Paul-des-Landes}
      12: {name: Ytrac}
      13: {kind: duel, name: Saint-Illide}
      14: {name: Pleaux}
      15: {name: Mauriac}
      16: {kind: swap, name: Anglards-de-Salers}
      17: {name: Saint-Martin-Valmeroux}
      18: {kind: water_sports, name: Saint-Cernin}
      19: {name: Jussac}
      20: {name: Saint-Simon}
      21: {kind: tailwind, name: Polminhac}
      22: {name: Vic-sur-Cère}
      23: {kind: tasting, name: Thiézac}
      24: {name: Pierrefort}
      25: {name: Chaudes-Aigues}
      26: {name: Neuvéglise}
      27: {kind: take, name: Saint-Flour}
      28: {name: Roffiac}
      29: {name: Murat}
      30: {kind: bonus, name: Laveissière}
      31: {name: Neussargues}
      32: {kind: loss, name: Talizat}
      33: {name: Massiac}
      34: {kind: duel, name: Allanche}
      35: {name: Marcenat}
      36: {kind: swap, name: Condat}
      37: {name: Riom-ès-Montagnes}
      38: {kind: arrow, name: Trizac, to: 29}
      39: {name: Ydes}
      40: {kind: finish, name: Lanobre}
