# Surprises name kinds of square, never places, so that they work on any map.

# Money comes in

tombola:
  name: {fr: Tombola des pompiers, en: The firefighters’ raffle}
  text:
    fr: Vous visiez le jambon, vous gagnez l’enveloppe. Recevez 30 € de la banque.
    en: You had your eye on the ham, but you win the envelope. Receive 30 € from the bank.
  effects:
    - receive: 30

deposit:
  name: {fr: Le retour de la consigne, en: Money back on the glass}
  text:
    fr: Personne n’a précisé qu’elles devaient être vides. La banque vous verse 5 € par bouteille de votre cave, 50 € au plus.
    en: Nobody said they had to be empty. The bank pays you 5 € for each bottle in your cellar, up to 50 €.
  effects:
    - receive: min(5 * count(cards(me, bottles)), 50)

grape_picking:
  name: {fr: Les vendanges, en: Harvest time}
  text:
    fr: Vous demandiez votre chemin, on vous a tendu un sécateur. Recevez 60 € de la banque et passez votre prochain tour.
    en: You asked the way and were handed a pair of secateurs. Receive 60 € from the bank and miss your next turn.
  effects:
    - receive: 60
    - skip_turn

travel_diary:
  name: {fr: Carnet de route, en: Travel diary}
  text:
    fr: Un éditeur a réussi à lire vos notes de dégustation. La banque vous verse 10 € par région de votre cave, 60 € au plus.
    en: A publisher has managed to read your tasting notes. The bank pays you 10 € for each region in your cellar, up to 60 €.
  effects:
    - receive: min(10 * count(distinct(wine.region for wine in cards(me, bottles))), 60)

under_the_seat:
  name: {fr: Sous le siège, en: Under the seat}
  text:
    fr: "Un gant, un demi-croissant et… de la monnaie ! Lancez le dé : la banque vous verse 10 € par point."
    en: "One glove, half a croissant and… loose change! Roll the die: the bank pays you 10 € a pip."
  effects:
    - roll
    - receive: roll * 10

tax_refund:
  name: {fr: Erreur du fisc, en: The taxman apologises}
  text:
    fr: Faites encadrer la lettre. Prenez 50 € dans la cave de l’État, ou tout son argent si elle a moins.
    en: Have the letter framed. Take 50 € from the State cellar, or all its money if it has less.
  effects:
    - receive: {amount: 50, from: state_cellar}

guided_tour:
  name: {fr: Visite guidée, en: Guided tour}
  text:
    fr: Six marches, une ampoule, deux heures de commentaire. Chaque adversaire vous paie 10 € pour ressortir de votre cave.
    en: Six steps, one light bulb, two hours of commentary. Each opponent pays you 10 € to be let out of your cellar.
  effects:
    - for_each: {in: others, do: [receive: {amount: 10, from: player}]}

worried_aunt:
  name: {fr: Votre tante s’inquiète, en: Your aunt is worried}
  text:
    fr: Elle vous trouve mauvaise mine. Recevez 80 € de la banque si personne n’a moins d’argent que vous, et 20 € sinon.
    en: She thinks you look thin. Receive 80 € from the bank if nobody has less money than you, and otherwise 20 €.
  effects:
    - receive: 80 if all(player.cash >= cash for player in others) else 20

great_vintage:
  name: {fr: Le millésime du siècle, en: Vintage of the century}
  text:
    fr: C’est le quatrième en dix ans. Chaque joueur, à commencer par vous, reçoit 20 € de la banque.
    en: It is the fourth in ten years. Every player, starting with you, receives 20 € from the bank.
  effects:
    - for_each: {in: players, do: [receive: {amount: 20, to: player}]}

film_star:
  name: {fr: "Silence, on tourne", en: "Lights, camera, claret"}
  text:
    fr: Votre bouteille la plus chère décroche un rôle muet. Gardez-la, et recevez son prix de la banque.
    en: Your dearest bottle lands a non-speaking part. Keep it, and receive its price from the bank.
  effects:
    - receive: max([0, [wine.price for wine in cards(me, bottles)]])

# Money goes out

speed_camera:
  name: {fr: Souriez !, en: Say cheese!}
  text:
    fr: Le radar a pris votre meilleur profil. Versez 30 € d’amende à la cave de l’État.
    en: The speed camera caught your good side. Pay a fine of 30 € into the State cellar.
  effects:
    - penalty: {name: fine, do: [pay: {amount: 30, to: state_cellar}]}

flat_tyre:
  name: {fr: Pneu crevé, en: Flat tyre}
  text:
    fr: Vous avez enfin retrouvé votre tire-bouchon. Payez 20 € à la banque pour cette panne et passez votre prochain tour.
    en: So that is where your corkscrew went. Pay the bank 20 € for this breakdown and miss your next turn.
  effects:
    - penalty: {name: breakdown, do: [pay: 20, skip_turn]}

your_round:
  name: {fr: Tournée générale, en: Your round}
  text:
    fr: Vous leviez la main pour chasser une guêpe. Payez 10 € à chaque adversaire, en commençant à votre gauche.
    en: You only raised your hand to shoo a wasp. Pay each opponent 10 €, starting on your left.
  effects:
    - for_each: {in: others, do: [pay: {amount: 10, to: player}]}

wealth_tax:
  name: {fr: Signes extérieurs de richesse, en: Conspicuous wealth}
  text:
    fr: Le crachoir en argent était de trop. Le joueur qui a le plus d’argent verse 40 € à la cave de l’État ; les ex æquo aussi.
    en: The silver spittoon was a step too far. The player with the most money pays 40 € into the State cellar, as do any tied with them.
  effects:
    - set: {fortune: max(player.cash for player in players)}
    - for_each:
        in: "[player for player in players if player.cash == fortune]"
        do:
          - pay: {amount: 40, from: player, to: state_cellar}

gadget:
  name: {fr: Aérateur connecté, en: Smart decanter}
  text:
    fr: Il ne verse rien avant d’avoir fini sa mise à jour. Payez 25 € à la banque.
    en: It will not pour until it has finished updating. Pay the bank 25 €.
  effects:
    - pay: 25

petanque:
  name: {fr: "Tu tires ou tu pointes ?", en: A game of pétanque}
  text:
    fr: "Défiez un adversaire sous les platanes. Chacun lance le dé : le plus faible paie 30 € à l’autre. À égalité, on en reste là."
    en: "Take on an opponent under the plane trees. Each rolls the die, and the lower pays the other 30 €. In a tie, nobody pays."
  effects:
    - choose_player:
        kind: payer
        prompt: {fr: "Qui défiez-vous ?", en: "Whom do you take on?"}
        do:
          - roll: {as: my_throw}
          - roll: {as: their_throw, player: opponent}
          - if: my_throw > their_throw
            then:
              - receive: {amount: 30, from: opponent}
          - if: my_throw < their_throw
            then:
              - pay: {amount: 30, to: opponent}

# On the road

mistral:
  name: {fr: Coup de mistral, en: A following wind}
  text:
    fr: Votre coffre de toit se prend pour une voile. Avancez de 3 cases et appliquez la case d’arrivée.
    en: Your roof box thinks it is a sail. Drive on 3 squares; the square you reach applies.
  effects:
    - call: {procedure: drive, with: {steps: 3}}

forgotten_grandpa:
  name: {fr: Et papi ?, en: Where is Grandpa?}
  text:
    fr: Il est resté à la dernière dégustation. Faites demi-tour, roulez de 2 cases et appliquez la case d’arrivée. Vous gardez ce nouveau sens.
    en: He is still at the last tasting. Turn round and drive 2 squares; the square you reach applies. Keep your new heading.
  effects:
    - call: {procedure: drive, with: {steps: -2}}

satnav:
  name: {fr: Recalcul en cours, en: Recalculating}
  text:
    fr: Le GPS jure que ce champ est une route. Lancez le dé et avancez d’autant, sans appliquer la case d’arrivée.
    en: The satnav swears that this field is a road. Roll the die and drive on that far; the square you reach does not apply.
  effects:
    - roll
    - move: {by: roll, land: false, u_turns: u_turns}

oven:
  name: {fr: Ai-je éteint le four ?, en: Did I leave the oven on?}
  text:
    fr: "Oui, il était éteint. Allez directement sur Départ et appliquez la case : elle vous rapporte 50 €."
    en: "No, you did not. Go straight to Start. The square applies, and pays you 50 €."
  effects:
    - call: {procedure: go_to_nearest, with: {wanted: start}}

brass_band:
  name: {fr: Suivez la fanfare, en: Follow the band}
  text:
    fr: Un tuba, ça mène toujours quelque part. Allez directement à la Foire aux vins la plus proche et appliquez la case.
    en: A tuba always leads somewhere. Go straight to the nearest Wine fair; the square applies.
  effects:
    - call: {procedure: go_to_nearest, with: {wanted: fair}}

wrong_queue:
  name: {fr: Mauvaise file, en: The wrong queue}
  text:
    fr: Ce parking tangue beaucoup. Allez directement sur le Ferry le plus proche et appliquez la case.
    en: This car park rolls rather a lot. Go straight to the nearest Ferry; the square applies.
  effects:
    - call: {procedure: go_to_nearest, with: {wanted: ferry}}

balloon:
  name: {fr: En montgolfière, en: "Up, up and away"}
  text:
    fr: Pour une fois, le vent demande votre avis. Allez directement sur le Vignoble de votre choix et appliquez la case.
    en: For once, the wind asks your opinion. Go straight to the Vineyard of your choice; the square applies.
  effects:
    - choose_square:
        where: target.kind == bottle
        prompt: {fr: "Dans quel vignoble vous posez-vous ?", en: "In which vineyard do you come down?"}
        do:
          - go_to: target

tow_rope:
  name: {fr: En remorque, en: On tow}
  text:
    fr: Votre pare-chocs s’est pris d’amitié pour un autre. Rejoignez directement l’adversaire de votre choix, sans appliquer sa case.
    en: Your bumper has grown attached to another. Go straight to the opponent of your choice; their square does not apply.
  effects:
    - choose_player:
        kind: companion
        prompt: {fr: "Qui rejoignez-vous ?", en: "Whom do you join?"}
        do:
          - go_to: {square: opponent.square, land: false}

wrong_car:
  name: {fr: Ce ne sont pas mes clés, en: These are not my keys}
  text:
    fr: Toutes ces camionnettes se ressemblent. Échangez votre place avec votre voisin de gauche. Aucune des deux cases ne s’applique.
    en: All these vans look alike. Change places with the player on your left. Neither square applies.
  effects:
    - set: {neighbour: next_player(), parked: square}
    - go_to: {square: neighbour.square, land: false}
    - go_to: {square: parked, player: neighbour, land: false}

roundabout:
  name: {fr: Onze tours de rond-point, en: Eleven times round the roundabout}
  text:
    fr: Le motard a compté. Allez directement à la Gendarmerie la plus proche et appliquez la case.
    en: The officer was counting. Go straight to the nearest Police square; it applies.
  effects:
    - call: {procedure: go_to_nearest, with: {wanted: police}}

sneeze:
  name: {fr: À vos souhaits, en: Bless you}
  text:
    fr: Le commissaire-priseur a pris votre éternuement pour un accord. Allez directement aux Enchères les plus proches et appliquez la case.
    en: The auctioneer took your sneeze for a yes. Go straight to the nearest Auction; the square applies.
  effects:
    - call: {procedure: go_to_nearest, with: {wanted: auction}}

# Time won and lost

overheating:
  name: {fr: Le moteur chambre, en: Well above cellar temperature}
  text:
    fr: "Nez de caoutchouc, finale fumée : c’est la panne. Passez votre prochain tour."
    en: "Rubber on the nose, with a smoky finish: your engine has a breakdown. Miss your next turn."
  effects:
    - penalty: {name: breakdown, do: [skip_turn]}

espresso:
  name: {fr: Triple expresso, en: Triple espresso}
  text:
    fr: Vous ne clignerez plus des yeux avant jeudi. Rejouez.
    en: You will not blink again until Thursday. Take another turn.
  effects:
    - extra_turn

talkative_grower:
  name: {fr: Une question sur le terroir, en: Ask him about the soil}
  text:
    fr: Vous présentez un vigneron bavard à l’adversaire de votre choix, qui passera son prochain tour. On en est au jurassique.
    en: You introduce a talkative grower to the opponent of your choice, who misses their next turn. He has got as far as the Jurassic.
  effects:
    - choose_player:
        kind: rival
        prompt: {fr: "Qui passera son tour ?", en: "Who misses a turn?"}
        do:
          - skip_turn: {player: opponent}

# Bottles won and lost

corked:
  name: {fr: Goût de bouchon, en: Corked}
  text:
    fr: Carton mouillé, avec une pointe de vieux chien. Mettez dans la cave de l’État votre bouteille la moins chère, au choix s’il y en a plusieurs.
    en: Wet cardboard, with a hint of old dog. Put your cheapest bottle into the State cellar; you choose if there are several.
  effects:
    - set: {cheapest: "min(wine.price for wine in cards(me, bottles))"}
    - choose_cards:
        deck: bottles
        where: card.price == cheapest
        kind: give
        prompt: {fr: "Quelle bouteille est bouchonnée ?", en: "Which bottle is corked?"}
        do:
          - give: {cards: chosen, to: state_cellar}

speed_bump:
  name: {fr: Dos-d’âne, en: Speed bump}
  text:
    fr: Ce bruit ne venait pas des amortisseurs, c’est de la casse. Mettez une bouteille de votre choix dans la cave de l’État.
    en: That noise was not the suspension, but a breakage. Put a bottle of your choice into the State cellar.
  effects:
    - if: cards(me, bottles)
      then:
        - penalty:
            name: breakage
            do:
              - call: {procedure: forfeit_bottles, with: {number: 1}}

housewarming:
  name: {fr: Crémaillère, en: Housewarming}
  text:
    fr: « Surtout, n’apportez rien » était un piège. Offrez une bouteille de votre choix au joueur de votre choix.
    en: “Just bring yourself” was a trap. Give a bottle of your choice to the player of your choice.
  effects:
    - call: give_a_bottle

cat_sitting:
  name: {fr: Vous avez gardé le chat, en: You fed the cat}
  text:
    fr: Les griffures guériront. Votre voisin de gauche vous offre une bouteille, qu’il choisit.
    en: The scratches will heal. The player on your left gives you a bottle of their own choice.
  effects:
    - call: {procedure: receive_a_bottle, with: {giver: next_player()}}

flea_market:
  name: {fr: Vide-grenier, en: Car boot sale}
  text:
    fr: Le vendeur croit que c’est un pied de lampe. Vous pouvez acheter une bouteille du stock à moitié prix.
    en: The seller thinks it is a lamp stand. You may buy one bottle from the stock at half price.
  effects:
    - buy: {deck: bottles, price: card.price / 2}
    - call: read_the_labels

lost_property:
  name: {fr: Objets trouvés, en: Lost property}
  text:
    fr: « En verre, avec un bouchon. » Votre description suffit. Prenez une bouteille de votre choix dans la cave de l’État, s’il y en a.
    en: “Made of glass, with a cork.” That description will do. Take a bottle of your choice from the State cellar, if it has any.
  effects:
    - choose_cards:
        from: state_cellar
        kind: take
        prompt: {fr: "Quelle bouteille réclamez-vous ?", en: "Which bottle do you claim?"}
        do:
          - give: {cards: chosen, from: state_cellar, to: me}

radio_quiz:
  name: {fr: Vous êtes à l’antenne, en: You are on the air}
  text:
    fr: Vous pensiez appeler le garage. Votre voisin de gauche vous pose une question, et une bonne réponse gagne sa bouteille.
    en: You thought you were ringing the garage. The player on your left asks you a question, and a right answer wins its bottle.
  effects:
    - call: ask_a_question

wedding_off:
  name: {fr: Le mariage est annulé, en: The wedding is off}
  text:
    fr: Le traiteur brade les bulles. Vous pouvez acheter dans le stock jusqu’à deux bouteilles de vin effervescent, à 5 € pièce.
    en: The caterer is selling off the fizz. You may buy up to two bottles of sparkling wine from the stock, at 5 € each.
  effects:
    - buy: {deck: bottles, where: card.style == 'sparkling', count: 2, price: 5}
    - call: read_the_labels

regifting:
  name: {fr: Le cadeau qui tourne, en: Pass the bottle}
  text:
    fr: Ce ruban vous dit quelque chose. À tour de rôle, à commencer par vous, chacun offre une bouteille de son choix à son voisin de gauche.
    en: That ribbon looks familiar. In turn, starting with you, everybody gives a bottle of their choice to the player on their left.
  effects:
    - for_each:
        in: players
        do:
          - act_as:
              player: next_player(player)
              do:
                - call: {procedure: receive_a_bottle, with: {giver: player}}

# To keep, and play in reply

designated_driver:
  name: {fr: Capitaine de soirée, en: Designated driver}
  text:
    fr: "Vous avez tout recraché, même le sauternes. À garder : jouez-la à la Gendarmerie, pour ne rien payer et ne pas passer votre tour."
    en: "You spat everything out, even the Sauternes. Keep this: play it on a Police square, to pay nothing and miss no turn."
  keep: {against: [police]}

lawyer:
  name: {fr: Cousine avocate, en: A lawyer in the family}
  text:
    fr: "Elle vous fait un prix. À garder : jouez-la à la Gendarmerie, à la Douane ou contre le radar, et payez seulement 10 € à la banque."
    en: "She gives you the family rate. Keep this: play it at the Police, at Customs or against the speed camera, and just pay the bank 10 €."
  keep: {against: [police, customs, fine]}
  effects:
    - pay: 10

paperwork:
  name: {fr: En trois exemplaires, en: In triplicate}
  text:
    fr: "Le douanier n’a jamais rien vu d’aussi beau. À garder : jouez-la à la Douane, pour conserver toutes vos bouteilles."
    en: "The officer has never seen anything so beautiful. Keep this: play it at Customs, to hold on to all your bottles."
  keep: {against: [customs]}

ripe_cheese:
  name: {fr: Un munster dans le coffre, en: A ripe Munster in the boot}
  text:
    fr: "La fouille sera brève. À garder : jouez-la à la Douane, pour ne laisser qu’une bouteille de votre choix au lieu de trois."
    en: "The search will be brief. Keep this: play it at Customs, to give up one bottle of your choice instead of three."
  keep: {against: [customs]}
  effects:
    - call: {procedure: forfeit_bottles, with: {number: 1}}

guard_goose:
  name: {fr: Attention à l’oie, en: Beware of the goose}
  text:
    fr: "Elle ne négocie pas. À garder : jouez-la quand un adversaire vous choisit pour un Troc. Il repart sans rien échanger."
    en: "She does not negotiate. Keep this: play it when an opponent picks you for a Barter. They leave without swapping anything."
  keep: {against: [barter]}

toolbox:
  name: {fr: Fil de fer et bout de ficelle, en: Wire and a bit of string}
  text:
    fr: "Un muselet répare à peu près tout. À garder : jouez-la contre une surprise qui parle de panne, pour l’annuler."
    en: "The wire off a champagne cork mends nearly anything. Keep this: play it to cancel a surprise that speaks of a breakdown."
  keep: {against: [breakdown]}

bubble_wrap:
  name: {fr: Papier bulle, en: Bubble wrap}
  text:
    fr: "Il en reste trois à éclater. À garder : jouez-la contre la casse du Dos-d’âne, pour conserver votre bouteille."
    en: "There are three bubbles left to pop. Keep this: play it against the Speed bump’s breakage, to save your bottle."
  keep: {against: [breakage]}

# To keep, and play before a roll

early_start:
  name: {fr: Départ à l’aube, en: Off at dawn}
  text:
    fr: "Le coq du camping a tout organisé. À garder : jouez-la avant de lancer le dé, pour rejouer après ce tour."
    en: "The campsite cockerel has seen to everything. Keep this: play it before you roll, to take another turn after this one."
  keep: {before_roll: true}
  effects:
    - extra_turn

local_guide:
  name: {fr: Le facteur connaît un raccourci, en: The postman knows a short cut}
  text:
    fr: >-
      À gauche après la vache. À garder : jouez-la au lieu de lancer le dé. Allez directement sur une autre case, à 6 cases
      au plus, et appliquez-la.
    en: >-
      Turn left at the cow. Keep this: play it instead of rolling. Go straight to another square, at most 6 squares
      away; it applies.
  keep: {before_roll: true}
  effects:
    - choose_square:
        where: distance(square, target) in [1, 2, 3, 4, 5, 6]
        prompt: {fr: "Où mène le raccourci ?", en: "Where does the short cut lead?"}
        do:
          - go_to: target
    - end_turn

motorway:
  name: {fr: Autoroute déserte, en: An empty motorway}
  text:
    fr: "Pas une caravane en vue. À garder : jouez-la pour lancer le dé deux fois au lieu d’une. Roulez du total et appliquez la case d’arrivée."
    en: "Not a caravan in sight. Keep this: play it to roll the die twice instead of once. Drive the total; the square you reach applies."
  keep: {before_roll: true}
  effects:
    - roll: {count: 2}
    - call: {procedure: drive, with: {steps: roll}}
    - end_turn

mail_order:
  name: {fr: Vente par correspondance, en: Mail order}
  text:
    fr: >-
      Livraison entre 8 h et novembre. À garder : jouez-la avant de lancer le dé, pour acheter si vous le voulez une
      bouteille du stock, à son prix plus 10 €.
    en: >-
      Delivery between 8 a.m. and November. Keep this: play it before you roll, and you may buy one bottle from the
      stock, at its price plus 10 €.
  keep: {before_roll: true}
  effects:
    - buy: {deck: bottles, price: card.price + 10}
    - call: read_the_labels

three_point_turn:
  name: {fr: Demi-tour en dix-sept manœuvres, en: A seventeen-point turn}
  text:
    fr: >-
      Tout le village donne des conseils. À garder : jouez-la avant de lancer le dé, pour repartir dans la direction de votre
      choix. Votre case ne s’applique pas de nouveau.
    en: >-
      The whole village has advice. Keep this: play it before you roll, to set off in any direction. Your square does
      not apply again.
  keep: {before_roll: true}
  effects:
    - go_to: {square: square, land: false}

clear_nose:
  name: {fr: Le rhume est fini, en: Your cold has cleared}
  text:
    fr: "Vous sentez la truffe à travers les murs. À garder : jouez-la avant de lancer le dé, pour faire une Dégustation à l’aveugle."
    en: "You can smell truffles through walls. Keep this: play it before you roll, to do a Blind tasting."
  keep: {before_roll: true}
  effects:
    - call: taste_blind
