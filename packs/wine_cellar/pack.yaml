format: 1
id: wine_cellar
name: {fr: La cave à vins, en: The Wine Cellar}
languages: [fr, en]
# The quiz cards are in French and English only. A variant in one of these languages inherits the other texts.
variant_translations:
  de: translations/de.csv
  es: translations/es.csv
  it: translations/it.csv
  pt: translations/pt.csv
plugins: [wine_cellar]
description:
  fr: Sillonnez les vignobles de France, achetez, troquez et dégustez pour remplir votre cave avant les autres.
  en: Drive round the vineyards of France, buying, bartering and tasting, to fill your cellar before the others.
credits:
  fr: >-
    Édition non officielle. La carte routière et les cartes à jouer ont été écrites par un modèle de langage pour
    boardkit. Villes : GeoNames (CC BY 4.0) et INSEE (Licence Ouverte). Vignobles : INAO et geo.api.gouv.fr (Licence
    Ouverte 2.0), par le projet rhannequin/terroir. Côtes et frontières : Natural Earth (domaine public).
  en: >-
    An unofficial edition. The road map and the cards were written by a language model for boardkit. Towns: GeoNames
    (CC BY 4.0) and INSEE (Licence Ouverte). Vineyards: INAO and geo.api.gouv.fr (Licence Ouverte 2.0), by way of the
    rhannequin/terroir project. Coast and borders: Natural Earth (public domain).
notice:
  fr: L’abus d’alcool est dangereux pour la santé, à consommer avec modération. Jeu réservé aux adultes.
  en: Alcohol abuse is dangerous for your health. Drink in moderation. A game for adults only.
players: {min: 2, max: 6, age: 18, minutes: 60}
colour: "#7a1f3d"

# What follows an `{if …}` is printed only by a pack that has that thing.
rules:
  fr: |
    # Le but
    Réunir le premier, dans la liste de sa mission secrète, autant de vins différents qu’elle en demande. On gagne dès qu’on les a, même pendant le tour d’un autre.

    # La mise en place
    Chacun pose son pion sur Départ et reçoit {money.start} {money.currency}. Il tire {first_bottles} questions, prend dans le stock les bouteilles qu’elles font gagner, puis remet les questions dans le paquet, qu’on bat. Il tire enfin une mission, qu’il cache. Les bouteilles restent visibles de tous. Le plus petit lancer de dé commence, puis on tourne dans le sens des aiguilles d’une montre.

    # Un tour
    {if keep} Jouez, si vous le voulez, des surprises gardées : d’ici là, elles restent face visible, et chacun peut les lire.
    Lancez le dé, roulez d’autant de cases et faites ce que dit la case où vous vous arrêtez. Plusieurs pions peuvent partager une case.

    - Au premier départ, et après avoir été déposé sur une case, partez dans la direction de votre choix.
    - Ensuite, gardez votre sens de marche d’un tour à l’autre. À un carrefour, prenez n’importe quelle route sauf celle d’où vous venez. Au bout d’une impasse, faites demi-tour.
    - {if decks.surprises} Si une surprise vous envoie à la case la plus proche et qu’il y en a plusieurs, choisissez.

    # L’argent et les bouteilles
    - Une bouteille s’achète à la banque, au prix de sa carte, tant qu’il en reste en stock. Elle n’y retourne jamais. On peut avoir des doubles.
    - Tout se compte par {money.step} {money.currency} : une moitié s’arrondit vers le bas.
    - Qui ne peut pas tout payer, banque comprise, donne ce qu’il a, sans dette. Pour acheter ou enchérir, il faut toute la somme.
    - Les amendes et les bouteilles saisies vont dans la cave de l’État.

    # {if kinds.auction} Les enchères
    On parle chacun son tour, en partant de la gauche du vendeur, qui n’enchérit pas. La première offre peut égaler la mise à prix, qui est d’au moins {money.step} {money.currency}. On monte de {money.step} {money.currency} ou plus, et qui passe ne revient plus. Le dernier en lice paie le vendeur.

    # Les autres façons de jouer
    - {if options.mode.choices.challenge} Le défi : tout le monde a pour mission « {decks.missions.cards.first_cellar.name} ».
    - {if options.mode.choices.timed} Contre la montre : on joue sans mission, pendant une durée convenue, et l’on finit le tour du joueur en cours. Les caves d’au moins {regions_needed} régions passent devant les autres. La meilleure a le plus d’appellations différentes, puis la plus grande valeur.
  en: |
    # The aim
    Be the first to hold as many different wines as your secret mission asks for, from its list. You win as soon as you have them, even on somebody else’s turn.

    # Setting up
    Everybody puts a pawn on Start and gets {money.start} {money.currency}. Each draws {first_bottles} questions, takes from the stock the bottles that they win, and shuffles the questions back in. Each then draws a mission, and hides it. Bottles stay in full view. The lowest roll of the die starts, and play goes clockwise.

    # A turn
    {if keep} Play any surprises that you have kept, if you wish: until then they lie face up, for all to read.
    Roll the die, drive that many squares, and do what the square where you stop says. Pawns may share a square.

    - On your first move, and after being put straight on a square, set off in any direction.
    - From then on, keep your heading from turn to turn. At a crossroads, take any road but the one you came by. At a dead end, turn round.
    - {if decks.surprises} If a surprise sends you to the nearest square of a kind and there are several, you choose.

    # Money and bottles
    - A bottle is bought from the bank, at the price on its card, while the stock lasts. It never goes back there. You may hold duplicates.
    - Everything is counted in steps of {money.step} {money.currency}: a half is rounded down.
    - Whoever cannot pay in full, the bank included, pays what they have and owes nothing. To buy or bid, you need the whole sum.
    - Fines and seized bottles go into the State cellar.

    # {if kinds.auction} Auctions
    Players speak in turn, from the left of the seller, who does not bid. The first bid may equal the opening price, which is at least {money.step} {money.currency}. Raise by {money.step} {money.currency} or more; once you pass, you are out. The last one left pays the seller.

    # Other ways to play
    - {if options.mode.choices.challenge} Challenge: everybody’s mission is “{decks.missions.cards.first_cellar.name}”.
    - {if options.mode.choices.timed} Against the clock: play without missions for an agreed time, then finish the turn in progress. Cellars with {regions_needed} regions or more rank above the others. The best has the most different appellations, then the greatest value.

options:
  mode:
    name: {fr: Mode de jeu, en: Mode}
    default: missions
    choices:
      missions: {fr: Missions secrètes, en: Secret missions}
      challenge: {fr: Le défi, en: Challenge}
      timed: {fr: Contre la montre, en: Against the clock}
  minutes:
    name: {fr: "Contre la montre : durée en minutes", en: "Against the clock: length in minutes"}
    default: 45
    min: 1
    max: 1440
  rounds:
    name:
      fr: "Contre la montre : nombre de tours de table (0 pour jouer au chronomètre)"
      en: "Against the clock: number of rounds (0 to play by the clock)"
    default: 0
    max: 1000
  u_turns:
    name: {fr: Demi-tour permis aux carrefours, en: U-turns allowed at crossroads}
    default: false

constants:
  first_bottles: 3
  regions_needed: 6   # against the clock

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6}

money:
  currency: €
  start: 300
  step: 5
  notes: {50: 40, 20: 40, 10: 40, 5: 40}

stores:
  state_cellar: {name: {fr: la cave de l’État, en: the State cellar}}

decks:
  missions:
    name: {fr: Ma cave, en: My cellar}
    card_name: Mission
    icon: barrel
    colour: "#5b3a29"
    secret: true
    fields: {wines: cards, need: number}
    cards: decks/missions.yaml
  bottles:
    name: {fr: Mes bouteilles, en: My bottles}
    card_name: {fr: Bouteille, en: Bottle}
    icon: bottle
    colour: "#7a1f3d"
    sorted: true
    private: [text]
    fields: {style: word}
    cards: decks/bottles.yaml
  surprises:
    name: Surprises
    card_name: Surprise
    icon: gift
    colour: "#c77700"
    cards: decks/surprises.yaml
  questions:
    name: Questions
    card_name: Question
    icon: question
    colour: "#1f6f8b"
    fields: {bottle: card}
    cards: decks/questions.yaml

regions: regions.yaml
kinds: kinds.yaml
board: board.yaml
procedures: procedures.yaml
messages: messages.yaml
labels: labels.yaml
suggested_house_rules: house_rules.yaml

goal:
  card: first_cellar if mode == 'challenge' else first(cards(me, missions))
  collect: wines

progress:
  - name: {fr: Régions, en: Regions}
    if: mode == 'timed'
    value: count(distinct(wine.region for wine in cards(me, bottles)))
    need: regions_needed
  - name: {fr: Appellations, en: Appellations}
    if: mode == 'timed'
    value: count(distinct(cards(me, bottles)))

clock: minutes if mode == 'timed' and rounds == 0 else 0

setup:
  - for_each:
      in: players
      do:
        - act_as:
            player: player
            do:
              - call: take_first_bottles
              - if: mode == 'missions'
                then:
                  - draw: missions
  - first_player: lowest_roll

turn:
  - play_kept
  - roll
  - move: {by: roll, u_turns: u_turns}

after_turn:
  - if: mode == 'timed' and (time_up or (rounds > 0 and round >= rounds and round_over))
    then:
      - call: compare_cellars

# What `boardkit balance` may change in a variant.
tuning:
  - {setting: decks.missions.cards.*.need, min: 3, max: 25}
  - {setting: decks.missions.cards.*.wines, min: 5, max: 60}
  - {setting: money.start, min: 100, max: 500, step: 25}
  - setting: constants.first_bottles
    name: {fr: Bouteilles reçues au départ, en: Bottles dealt at the start}
    max: 5
