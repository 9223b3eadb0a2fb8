description: Un jeu de l’oie, où l’on gagne des diplômes en relevant des défis.
# Mettez ici votre nom et vos sources. Un modèle de langage a écrit les cartes d’exemple : dites-le si vous en gardez.
credits: Fait avec boardkit.
players: {minutes: 30}

# Chaque paquet est une feuille de tableur, et chaque ligne une carte. Visez-en vingt par paquet.
decks:
  remove: all
  add:
    questions: {name: Culture générale, icon: book, colour: "#3b5b92", cards: questions.csv}
    nature: {name: Nature, icon: leaf, colour: "#2f6b4f", cards: nature.csv}
    history: {name: Histoire, icon: crown, colour: "#a23b3b", cards: history.csv}

constants:
  decks_needed: 3       # paquets différents pour rester sur la dernière case : pas plus que vous n’en avez
  deck_limit: 2         # diplômes que le dé donne dans un même paquet
  fallback_square: 24   # la case où l’on retourne s’il en manque

# Ce dé reçoit de lui-même une face par paquet.
dice:
  department: {name: Dé des paquets, labels: {any: Joker}}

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

# Ce qui suit ne garde rien de la base.
replace:
  deck_defaults: {card_name: Diplôme, face_up: true, fields: {}}
  # Les vrais noms à ne jamais prendre pour une réponse mal orthographiée.
  known_names: []
  # Donnez à chaque case le nom (`name`) d’un de vos lieux. Une case absente de la liste est du type `default_kind`.
  board:
    length: 40
    default_kind: department_die
    squares:
      0: {kind: start, name: Le village}
      5: {kind: hike, name: La forêt}
      9: {kind: arrow, name: Le raccourci, to: 14}
      11: {kind: bonus, name: L’école}
      13: {kind: duel, name: Le château}
      16: {kind: swap, name: Le marché}
      18: {kind: water_sports, name: Le lac}
      21: {kind: tailwind, name: Le moulin}
      23: {kind: tasting, name: La ferme}
      27: {kind: take, name: Le pont}
      30: {kind: bonus, name: Le musée}
      32: {kind: loss, name: Le marais}
      34: {kind: duel, name: La tour}
      36: {kind: swap, name: L’auberge}
      38: {kind: arrow, name: L’éboulis, to: 29}
      40: {kind: finish, name: Le sommet}
