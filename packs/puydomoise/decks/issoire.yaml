issoire_01:
  name:
    fr: Le métal des avions
    en: The aircraft metal
  commune: Issoire
  info:
    fr: >-
      Si ce paquet a l’aluminium pour symbole, c’est grâce aux usines d’Issoire. Depuis le milieu du XXe siècle,
      on y transforme de gros blocs de ce métal en tôles, dont beaucoup deviendront des ailes ou des fuselages
      d’avion. À taille égale, une pièce d’aluminium pèse environ trois fois moins qu’une pièce d’acier.
    en: >-
      This deck owes its aluminium symbol to the factories of Issoire. Since the middle of the 20th century they
      have been turning huge slabs of the metal into plates and sheets, many of which end up as aircraft wings or
      fuselages. Size for size, an aluminium part weighs about a third as much as a steel one.
  challenge:
    kind: choice
    prompt:
      fr: >-
        Pour amincir un bloc de métal, on le fait passer et repasser entre deux énormes rouleaux. Comment
        s’appelle cette machine ?
      en: >-
        To make a slab of metal thinner, it is passed back and forth between two enormous cylinders. What is the
        machine called?
    answer:
      fr: Un laminoir
      en: A rolling mill
    wrong:
      - fr: Un haut-fourneau
        en: A blast furnace
      - fr: Un marteau-pilon
        en: A steam hammer
      - fr: Un creuset
        en: A crucible
    junior:
      line:
        fr: "Pour toi, un petit calcul à la place : as-tu bien écouté la fin ?"
        en: "A little sum for you instead: did you catch the last sentence?"
      prompt:
        fr: Une pièce d’acier pèse 30 kilos. Combien pèse à peu près la même pièce en aluminium ?
        en: A steel part weighs 30 kilos. Roughly how much does the same part weigh in aluminium?
      answer: 10 kilos
      wrong:
        - 27 kilos
        - 90 kilos

issoire_02:
  name:
    fr: Le toit du Massif central
    en: The roof of the Massif Central
  commune: Mont-Dore
  info:
    fr: >-
      Aucun sommet du Massif central ne dépasse le puy de Sancy. C’est le reste d’un grand volcan, bien plus vieux
      que ceux de la chaîne des Puys, que les glaciers ont ensuite creusé. Il domine d’un peu plus de 400 mètres
      le puy de Dôme, qui en mesure 1 465. Par temps très clair, on aperçoit de là-haut le mont Blanc.
    en: >-
      No summit in the Massif Central is higher than the Puy de Sancy. It is what remains of a great volcano, far
      older than those of the Chaîne des Puys and later gouged by glaciers. It stands a little over 400 metres
      higher than the Puy de Dôme, which reaches 1,465. On a very clear day you can make out Mont Blanc from the
      top.
  challenge:
    kind: number
    prompt:
      fr: "Quelle est l’altitude du puy de Sancy, en mètres ?"
      en: "How high is the Puy de Sancy, in metres?"
    answer: 1885
    tolerance: 15
    timed: true
    collective: true
    junior:
      line:
        fr: "Pas de grand nombre pour toi : il suffit de comparer."
        en: "No big numbers for you: just compare."
      kind: choice
      prompt:
        fr: Lequel de ces deux volcans est le plus haut ?
        en: Which of these two volcanoes is the higher?
      answer:
        fr: Le puy de Sancy
        en: The Puy de Sancy
      wrong:
        - fr: Le puy de Dôme
          en: The Puy de Dôme
      timed: false

issoire_03:
  name:
    fr: De la prairie à la cave
    en: From meadow to cellar
  commune: Saint-Nectaire
  info:
    fr: >-
      Le saint-nectaire fermier se fabrique matin et soir, juste après la traite. La présure fait cailler le lait
      encore tiède ; le caillé est moulé, salé et pressé, puis le fromage passe plusieurs semaines en cave, où sa
      croûte devient grise. On raconte que le maréchal de La Ferté-Senneterre le fit goûter à Louis XIV.
    en: >-
      Farmhouse Saint-Nectaire is made morning and evening, straight after milking. Rennet curdles the milk while it
      is still warm; the curd is moulded, salted and pressed, then the cheese spends several weeks in a cellar, where
      its rind turns grey. The story goes that Marshal de La Ferté-Senneterre gave Louis XIV a taste for it.
  challenge:
    kind: order
    prompt:
      fr: À toi de faire le fromage ! Range ces étapes de la première à la dernière.
      en: "Your turn to make the cheese! Put these steps in order, first to last."
    items:
      - fr: Traire les vaches
        en: Milk the cows
      - fr: Ajouter la présure
        en: Add the rennet
      - fr: Remplir les moules
        en: Fill the moulds
      - fr: Saler le fromage
        en: Salt the cheese
      - fr: Affiner en cave
        en: Ripen in the cellar
    timed: true
    junior:
      line:
        fr: "Du pré à la cave, tu n’as que trois étapes à ranger."
        en: "From field to cellar, you have only three steps to sort."
      items:
        - fr: Traire les vaches
          en: Milk the cows
        - fr: Remplir les moules
          en: Fill the moulds
        - fr: Affiner en cave
          en: Ripen in the cellar

issoire_04:
  name:
    fr: Une reine sur un piton
    en: A queen on a crag
  commune: Usson
  info:
    fr: >-
      Marguerite de Valois, la « reine Margot », première épouse d’Henri IV, arriva prisonnière au château d’Usson en
      1586. Vite devenue maîtresse des lieux, elle y resta dix-neuf ans, entourée de livres et de musiciens. Richelieu
      fit plus tard raser la forteresse, mais la butte a gardé ses belles colonnes de basalte.
    en: >-
      Marguerite de Valois, “Queen Margot”, first wife of Henri IV, was brought to Usson castle as a prisoner in 1586.
      She was soon running the place, and stayed for nineteen years among her books and musicians. Richelieu later had
      the fortress pulled down, but the hill still has its fine basalt columns.
  challenge:
    kind: memory
    prompt:
      fr: De quelle famille royale la reine Margot portait-elle le nom ?
      en: Which royal family’s name did Queen Margot bear?
    answer: Valois
    accept:
      - de Valois
      - fr: Marguerite de Valois
        en: Margaret of Valois
      - fr: Maison de Valois
        en: House of Valois
      - Valois-Angoulême
    reader: true
    junior:
      line:
        fr: Margot est un surnom. Son vrai prénom pousse dans les prés.
        en: Margot is a nickname. Her real name is French for a daisy.
      kind: choice
      prompt:
        fr: Quel était le prénom de la reine Margot ?
        en: What was Queen Margot’s first name?
      answer: Marguerite
      wrong:
        - Madeleine
        - Mathilde

issoire_05:
  name:
    fr: La forteresse de Murol
    en: The fortress of Murol
  commune: Murol
  info:
    fr: >-
      Planté sur une butte de basalte, le château de Murol surveille les routes de la montagne depuis le XIIe
      siècle. Le seigneur Guillaume de Murol, qui y vivait vers 1400, notait ses comptes avec tant de soin que les
      historiens connaissent sa vie de tous les jours. Au XVIe siècle, on entoura le château d’une vaste enceinte,
      dont les tours étaient faites pour les canons.
    en: >-
      Set on a basalt mound, Murol castle has watched over the mountain roads since the 12th century. Guillaume de
      Murol, its lord around 1400, kept such careful accounts that historians know all about his daily life. In
      the 16th century the castle was given a vast outer wall, with towers built for cannon.
  challenge:
    kind: drawing
    prompt:
      fr: >-
        Tous bâtisseurs ! Dessinez un château sur sa butte, avec un donjon, des créneaux, une enceinte et un
        canon. La table choisit le mieux défendu.
      en: >-
        Builders, to work! Draw a castle on its mound, with a keep, battlements, an outer wall and a cannon. The
        table picks the best defended.
    answer:
      fr: Le château le mieux défendu parmi ceux où figure tout ce qui est demandé.
      en: The best defended castle among those that show everything asked for.
    timed: true
    collective: true
    junior:
      line:
        fr: "Jeune architecte, ton chantier est plus petit."
        en: "Young architect, you have less to build."
      prompt:
        fr: "Dessine un château sur sa butte, avec une tour et des créneaux."
        en: "Draw a castle on its mound, with a tower and battlements."
      answer:
        fr: "Une butte, une tour et des créneaux reconnaissables."
        en: "A recognisable mound, tower and battlements."

issoire_06:
  name:
    fr: Le Colorado auvergnat
    en: Auvergne’s Colorado
  commune: Boudes
  info:
    fr: >-
      Près des vignes de Boudes, la pluie a sculpté dans l’argile rouge de hautes colonnes, les cheminées de fée.
      Certaines portent un chapeau de roche dure qui les protège comme un parapluie. On a cru y voir une
      procession de statues, d’où le nom de vallée des Saints. Leur couleur a la même origine que celle de la
      rouille.
    en: >-
      Near the vineyards of Boudes, rain has carved the red clay into tall pillars known as fairy chimneys. Some
      wear a cap of hard rock that shelters them like an umbrella. People fancied they saw a procession of
      statues, hence the name Valley of the Saints. They get their colour in the same way as rust does.
  challenge:
    kind: choice
    prompt:
      fr: Quel métal donne sa couleur à l’argile de Boudes ?
      en: Which metal gives the clay at Boudes its colour?
    answer:
      fr: Le fer
      en: Iron
    wrong:
      - fr: Le cuivre
        en: Copper
      - fr: L’étain
        en: Tin
      - fr: Le plomb
        en: Lead
    junior:
      line:
        fr: Pense à un vieux clou oublié sous la pluie.
        en: Think of an old nail left out in the rain.
      wrong:
        - fr: L’or
          en: Gold
        - fr: L’argent
          en: Silver

issoire_07:
  name:
    fr: Les filons du Vernet
    en: The veins of Le Vernet
  commune: Le Vernet-Chaméane
  info:
    fr: >-
      Autour du Vernet-la-Varenne, le sous-sol cache des filons d’un beau quartz violet, longtemps extrait pour faire
      des bijoux. Ses cristaux ont grandi dans des fissures de la roche où circulait de l’eau chaude. Son nom vient du
      grec et signifie « qui n’est pas ivre » : dans l’Antiquité, on croyait que cette pierre protégeait des effets du
      vin.
    en: >-
      The ground around Le Vernet-la-Varenne hides veins of a lovely purple quartz, long dug out for jewellery. Its
      crystals grew in cracks in the rock where hot water once flowed. Its name comes from the Greek for “not drunk”:
      the ancients believed the stone guarded against the effects of wine.
  challenge:
    kind: anagram
    prompt:
      fr: Remettez les lettres en ordre pour nommer cette pierre violette.
      en: Unscramble the letters to name this purple gemstone.
    answer:
      fr: améthyste
      en: amethyst
    timed: true
    collective: true
    junior:
      line:
        fr: "Son nom est bien compliqué : dis plutôt à quoi elle sert."
        en: Its name is a hard one, so say what it is used for instead.
      kind: choice
      prompt:
        fr: Que fabrique-t-on avec cette pierre violette ?
        en: What is made from this purple stone?
      answer:
        fr: Des bijoux
        en: Jewellery
      wrong:
        - fr: Des tuiles
          en: Roof tiles
        - fr: Des crayons
          en: Pencils
      timed: false

issoire_08:
  name:
    fr: Le ciel dans la pierre
    en: The sky in stone
  commune: Issoire
  info:
    fr: >-
      L’abbatiale Saint-Austremoine d’Issoire, bâtie au XIIe siècle, porte le nom du premier évêque d’Auvergne.
      Dedans, surprise : ses colonnes ont été repeintes de couleurs vives au XIXe siècle. Dehors, en faisant le tour
      du chevet, on découvre les douze signes du zodiaque sculptés dans la pierre, du Bélier aux Poissons.
    en: >-
      Issoire’s 12th-century abbey church of Saint-Austremoine is named after the first bishop of Auvergne. There is a
      surprise inside: its columns were repainted in bright colours in the 19th century. Outside, a walk round the
      east end reveals the twelve signs of the zodiac carved in stone, from Aries to Pisces.
  challenge:
    kind: list
    prompt:
      fr: Fais le tour de l’abbatiale en pensée et cite huit signes du zodiaque.
      en: Walk round the abbey church in your mind and name eight signs of the zodiac.
    items:
      - fr: Bélier
        en: Aries / Ram
      - fr: Taureau
        en: Taurus / Bull
      - fr: Gémeaux
        en: Gemini / Twins
      - fr: Cancer
        en: Cancer / Crab
      - fr: Lion
        en: Leo / Lion
      - fr: Vierge
        en: Virgo / Virgin / Maiden
      - fr: Balance
        en: Libra / Scales
      - fr: Scorpion
        en: Scorpio / Scorpion
      - fr: Sagittaire
        en: Sagittarius / Archer
      - fr: Capricorne
        en: Capricorn / Goat
      - fr: Verseau
        en: Aquarius / Water Bearer
      - fr: Poissons
        en: Pisces / Fish
    need: 8
    timed: true
    junior:
      line:
        fr: Trois suffiront. Connais-tu le tien ?
        en: Three will do. Do you know your own?
      need: 3
      prompt:
        fr: Cite trois signes du zodiaque.
        en: Name three signs of the zodiac.

issoire_09:
  name:
    fr: La vallée de Chaudefour
    en: The Chaudefour valley
  commune: Chambon-sur-Lac
  info:
    fr: >-
      Un glacier a creusé la vallée de Chaudefour, aujourd’hui réserve naturelle. Au-dessus des hêtres pointent la
      Dent de la Rancune, célèbre chez les grimpeurs, et la Crête de Coq : ce sont des lames de lave que l’érosion
      a dégagées. Le promeneur y croise des cascades, une source pétillante et, s’il a de bonnes jumelles, des
      chamois.
    en: >-
      A glacier hollowed out the Chaudefour valley, now a nature reserve. Above the beeches rise the Dent de la
      Rancune, famous among climbers, and the Crête de Coq: blades of lava laid bare by erosion. Walkers come
      across waterfalls, a fizzy spring and, with a good pair of binoculars, chamois.
  challenge:
    kind: mime
    prompt:
      fr: "Sans un mot, fais deviner ce que fait ce visiteur de la vallée."
      en: "Without a word, get the others to guess what this visitor to the valley is doing."
    secret:
      fr: Escalader un rocher avec une corde
      en: Climbing a rock with a rope
    answer:
      fr: "Quelqu’un dit « escalade », « grimper » ou « alpiniste »."
      en: "Someone says “climbing”, “climber” or “mountaineer”."
    timed: true
    junior:
      line:
        fr: "Prends tout ton temps, et fais de grands gestes !"
        en: "Take all the time you like, and make your movements big!"
      timed: false

issoire_10:
  name:
    fr: L’idée d’Antoine Roussel
    en: Antoine Roussel’s bright idea
  commune: Laqueuille
  info:
    fr: >-
      Au milieu du XIXe siècle, Antoine Roussel, un enfant de Laqueuille, remarque que les fromages qui bleuissent
      en cave ont meilleur goût. Il y sème alors la moisissure qui pousse sur le pain de seigle, puis a l’idée de
      les percer avec des aiguilles. Ce minuscule champignon a en effet besoin de respirer. Ainsi naît le bleu
      d’Auvergne.
    en: >-
      In the mid-19th century Antoine Roussel, a Laqueuille man, noticed that cheeses which turned blue in the
      cellar tasted better. So he seeded them with the mould that grows on rye bread, then thought of piercing
      them with needles. The tiny fungus, you see, needs to breathe. And so Bleu d’Auvergne was born.
  challenge:
    kind: choice
    prompt:
      fr: À quoi servent les trous d’aiguille dans le fromage ?
      en: What are the needle holes in the cheese for?
    answer:
      fr: À faire entrer l’air
      en: To let the air in
    wrong:
      - fr: À verser du colorant
        en: To pour in dye
      - fr: À vider le petit-lait
        en: To drain off the whey
      - fr: À le suspendre
        en: To hang it up
    reader: true
    junior:
      line:
        fr: "Deux réponses seulement : de quoi le petit champignon a-t-il besoin ?"
        en: "Just two answers: what does the little fungus need?"
      wrong:
        - fr: À verser du colorant
          en: To pour in dye

issoire_11:
  name:
    fr: Le lac Pavin
    en: Lake Pavin
  commune: Besse-et-Saint-Anastaise
  info:
    fr: >-
      Le sombre lac Pavin remplit un tout jeune cratère, vieux d’environ 7 000 ans seulement. Une légende prétend
      qu’une ville engloutie dort au fond et qu’un caillou jeté dedans déclenche l’orage. C’est le lac naturel le plus
      profond d’Auvergne : on pourrait y cacher un immeuble de trente étages.
    en: >-
      Dark Lake Pavin fills a very young crater, only about 7,000 years old. Legend has it that a drowned town sleeps
      at the bottom, and that a pebble thrown in will bring on a storm. It is the deepest natural lake in Auvergne:
      you could hide a thirty-storey tower block in it.
  challenge:
    kind: number
    prompt:
      fr: "Jetez la sonde ! Quelle est la profondeur du lac Pavin, en mètres ?"
      en: "Drop your plumb line! How deep is Lake Pavin, in metres?"
    answer: 92
    tolerance: 8
    collective: true
    reader: true
    junior:
      line:
        fr: Laisse la sonde aux grands, et souviens-toi de l’histoire.
        en: Leave the plumb line to the grown-ups, and remember the story.
      kind: choice
      prompt:
        fr: D’après la légende, qu’est-ce qui dort au fond du lac Pavin ?
        en: In the legend, what sleeps at the bottom of Lake Pavin?
      answer:
        fr: Une ville
        en: A town
      wrong:
        - fr: Un dragon
          en: A dragon
        - fr: Un navire
          en: A ship

issoire_12:
  name:
    fr: Un village dans la falaise
    en: A village in the cliff
  commune: Saint-Pierre-Colamine
  info:
    fr: >-
      À Jonas, au Moyen Âge, on n’a pas bâti les maisons : on les a creusées ! La falaise est faite d’un tuf
      volcanique assez tendre pour se tailler au pic. Des dizaines de pièces s’y superposent, reliées par des couloirs
      et des escaliers, avec un four à pain, le logis du seigneur et une chapelle ornée de fresques.
    en: >-
      At Jonas, in the Middle Ages, people did not build their homes: they dug them! The cliff is made of volcanic
      tuff, soft enough to be cut with a pick. Dozens of rooms sit one above another, linked by passages and stairs,
      along with a bread oven, the lord’s quarters and a chapel decorated with frescoes.
  challenge:
    kind: text
    prompt:
      fr: >-
        Quel mot venu du grec désigne l’habitant d’une maison creusée dans la roche ? C’est aussi le nom d’un tout
        petit oiseau.
      en: >-
        Which word, from the Greek, means someone whose home is dug out of the rock? It also gives the wren its
        scientific name.
    answer: troglodyte
    accept:
      - troglodytes
      - troglodyte mignon
      - fr: troglodytique
        en: troglodytic
    junior:
      line:
        fr: Voici un mot savant à reconnaître. Écarte ceux qui désignent des voyageurs.
        en: Here is a grand word to spot. Rule out those that mean a traveller.
      kind: choice
      prompt:
        fr: Comment appelle-t-on celui qui habite dans la roche ?
        en: What do you call someone who lives inside the rock?
      answer:
        fr: Un troglodyte
        en: A troglodyte
      wrong:
        - fr: Un nomade
          en: A nomad
        - fr: Un navigateur
          en: A ship’s navigator

issoire_13:
  name:
    fr: Notre-Dame d’Orcival
    en: Our Lady of Orcival
  commune: Orcival
  info:
    fr: >-
      Quelle grande église pour un si petit village ! La basilique romane d’Orcival fut élevée au XIIe siècle pour
      accueillir les pèlerins. Sur un mur, dehors, pendent des chaînes et des boulets, offerts en remerciement par des
      prisonniers libérés. Chaque année, à l’Ascension, sa Vierge de bois recouverte d’argent est portée en
      procession.
    en: >-
      What a big church for such a small village! Orcival’s Romanesque basilica was raised in the 12th century to
      welcome pilgrims. On an outside wall hang balls and chains, left in thanks by freed prisoners. Every year at
      Ascension, its wooden Virgin, sheathed in silver, is carried in procession.
  challenge:
    kind: memory
    prompt:
      fr: Lors de quelle fête la statue d’Orcival sort-elle en procession ?
      en: At which feast is the Orcival statue taken out in procession?
    answer: Ascension
    accept:
      - fr: Jeudi de l’Ascension
        en: Ascension Day
      - fr: Fête de l’Ascension
        en: Feast of the Ascension
      - fr: Jour de l’Ascension
        en: Ascension Thursday
    wrong:
      - fr: Assomption
        en: Assumption
    timed: true
    collective: true
    reader: true
    junior:
      line:
        fr: Ta question porte sur ce qui se voit dehors.
        en: Your question is about something you can see outside.
      kind: choice
      prompt:
        fr: Qu’est-ce qui pend au mur de la basilique ?
        en: What hangs on the wall of the basilica?
      answer:
        fr: Des chaînes
        en: Chains
      wrong:
        - fr: Des épées
          en: Swords
        - fr: Des clés
          en: Keys

issoire_14:
  name:
    fr: Une forêt changée en pierre
    en: A forest turned to stone
  commune: Brassac-les-Mines
  info:
    fr: >-
      Le sous-sol de Brassac garde le souvenir d’un temps bien plus ancien que les dinosaures. Il y a quelque 300
      millions d’années, des fougères géantes y poussaient dans des marais tropicaux. Leurs débris, entassés sous
      l’eau puis enfouis sous le sable et la boue, ont été comprimés et chauffés jusqu’à devenir du charbon. Les
      mineurs l’ont extrait pendant des siècles.
    en: >-
      The ground under Brassac remembers a time long before the dinosaurs. Some 300 million years ago, giant ferns
      grew here in tropical swamps. Their remains piled up under water, were buried by sand and mud, then were
      squeezed and heated until they became coal. Miners dug it out for centuries.
  challenge:
    kind: order
    prompt:
      fr: "Un morceau de charbon raconte sa vie. Remets ses souvenirs dans l’ordre, du plus ancien au plus récent."
      en: "A lump of coal is telling its life story. Put its memories in order, oldest first."
    items:
      - fr: Je verdis au soleil
        en: I grow green in the sun
      - fr: Je tombe dans le marais
        en: I fall into the swamp
      - fr: Le sable me recouvre
        en: Sand covers me over
      - fr: Je durcis dans les profondeurs
        en: I harden deep underground
      - fr: Un mineur me remonte
        en: A miner brings me up
    junior:
      line:
        fr: "Pour toi, il n’a gardé que trois souvenirs."
        en: "For you, it has kept just three memories."
      items:
        - fr: Je verdis au soleil
          en: I grow green in the sun
        - fr: Je tombe dans le marais
          en: I fall into the swamp
        - fr: Un mineur me remonte
          en: A miner brings me up

issoire_15:
  name:
    fr: Piège dans la tourbière
    en: A trap in the bog
  commune: La Godivelle
  info:
    fr: >-
      Sur le plateau du Cézallier, La Godivelle possède deux lacs : celui d’En Haut, rond, dans un cratère, et
      celui d’En Bas, bordé de tourbières. Le sol y est si pauvre qu’une petite plante, le droséra, complète ses
      repas avec des insectes. Ses feuilles rondes sont hérissées de poils rouges, terminés chacun par une goutte
      collante.
    en: >-
      High on the Cézallier plateau, La Godivelle has two lakes: the round upper one, in a crater, and the lower
      one, fringed with peat bogs. The soil there is so poor that one little plant, the sundew, tops up its diet
      with insects. Its round leaves bristle with red hairs, each tipped with a sticky droplet.
  challenge:
    kind: drawing
    prompt:
      fr: "Comme un botaniste dans son carnet, dessine de mémoire un droséra en plein repas. Les détails comptent !"
      en: "Like a botanist with a notebook, draw from memory a sundew in the middle of a meal. The details count!"
    answer:
      fr: "Une feuille ronde, des poils terminés par des gouttes et un insecte pris au piège."
      en: "A round leaf, hairs tipped with droplets and a trapped insect."
    timed: true
    reader: true
    junior:
      line:
        fr: Pas de sablier pour toi. Rappelle-toi comment la plante attrape son déjeuner.
        en: No hourglass for you. Remember how the plant catches its lunch.
      timed: false
      answer:
        fr: Une feuille poilue et un insecte.
        en: A hairy leaf and an insect.

issoire_16:
  name:
    fr: Les roches Tuilière et Sanadoire
    en: The Tuilière and Sanadoire rocks
  commune: Rochefort-Montagne
  info:
    fr: >-
      Depuis le col de Guéry, on voit deux rochers géants se faire face, de part et d’autre d’une vallée creusée par
      un glacier. Ce sont des restes de volcans, faits d’une lave appelée phonolite. Celle de la roche Tuilière se
      fend en plaques, dont on couvrait les toits. Sa voisine la Sanadoire, sur la commune d’Orcival, portait au Moyen
      Âge un château.
    en: >-
      From the Col de Guéry you can see two giant rocks facing each other across a valley carved by a glacier. They
      are the remains of volcanoes, made of a lava called phonolite. On the Roche Tuilière it splits into slabs, once
      used for roofing. Its neighbour the Sanadoire, in the commune of Orcival, had a castle on top in the Middle
      Ages.
  challenge:
    kind: choice
    prompt:
      fr: Le nom de la phonolite révèle une de ses particularités. Que fait cette pierre ?
      en: The name phonolite gives away something about the stone. What does it do?
    answer:
      fr: Elle tinte sous un choc
      en: It rings when struck
    wrong:
      - fr: Elle brille dans le noir
        en: It glows in the dark
      - fr: Elle flotte sur l’eau
        en: It floats on water
      - fr: Elle attire les boussoles
        en: It attracts a compass
    junior:
      line:
        fr: "Dans « phonolite », tu entends un morceau de « téléphone »…"
        en: You can hear a bit of “telephone” in “phonolite”…
      wrong:
        - fr: Elle brille dans le noir
          en: It glows in the dark

issoire_17:
  name:
    fr: La grande fleur des estives
    en: The tall flower of the high pastures
  commune: Picherande
  info:
    fr: >-
      En été, les pâturages de Picherande se couvrent de hautes fleurs jaunes que les vaches laissent de côté. Cette
      plante peut vivre cinquante ans. On arrache sa grosse racine, très amère, avec une lourde fourche surnommée
      « fourche du diable », pour en faire des apéritifs et des remèdes. Attention : ses feuilles ressemblent à celles
      du vératre, qui est un poison.
    en: >-
      In summer the pastures of Picherande are dotted with tall yellow flowers that the cows leave alone. The plant
      can live for fifty years. Its thick, very bitter root is levered out with a heavy tool nicknamed the “devil’s
      fork”, to make aperitifs and remedies. Beware: its leaves look like those of the false helleborine, which is
      poisonous.
  challenge:
    kind: anagram
    prompt:
      fr: Le nom de cette plante à la racine amère se cache dans ces lettres. Déterre-le !
      en: The name of this bitter-rooted plant is buried in these letters. Dig it out!
    answer:
      fr: gentiane
      en: gentian
    timed: true
    junior:
      line:
        fr: "Pas de lettres mélangées : cueille simplement la bonne fleur."
        en: "No jumbled letters: just pick the right flower."
      kind: choice
      prompt:
        fr: Quelle grande fleur jaune de montagne a une racine très amère ?
        en: Which tall yellow mountain flower has a very bitter root?
      answer:
        fr: La gentiane
        en: Gentian
      wrong:
        - fr: Le coquelicot
          en: Corn poppy
        - fr: La pâquerette
          en: Lawn daisy
      timed: false

issoire_18:
  name:
    fr: Une ville d’eaux pour les enfants
    en: A spa town for children
  commune: La Bourboule
  info:
    fr: >-
      Simple hameau au début du XIXe siècle, La Bourboule s’est couverte d’hôtels et de villas grâce à ses sources
      chaudes. Des générations d’enfants sont venues soigner leur asthme ou leur eczéma sous les coupoles des Grands
      Thermes. La rivière qui traverse la ville est encore toute jeune : née sur les pentes du Sancy, elle coulera
      jusqu’au Périgord, puis rejoindra la Garonne.
    en: >-
      A mere hamlet in the early 19th century, La Bourboule filled with hotels and villas thanks to its hot springs.
      Generations of children have come to have their asthma or eczema treated under the domes of the Grands Thermes.
      The river running through town is still very young: born on the slopes of the Sancy, it will flow on to the
      Périgord and then join the Garonne.
  challenge:
    kind: text
    prompt:
      fr: Quelle rivière traverse La Bourboule ? Un département porte son nom.
      en: Which river runs through La Bourboule? A département is named after it.
    answer: Dordogne
    accept:
      - fr: Rivière Dordogne
        en: River Dordogne
      - Dordogne river
    timed: true
    collective: true
    junior:
      line:
        fr: "L’un de ses tout premiers ruisseaux s’appelle la Dore : tends l’oreille."
        en: "One of its very first streams is called the Dore: listen closely."
      kind: choice
      prompt:
        fr: Choisis la rivière qui passe à La Bourboule.
        en: Pick the river that flows through La Bourboule.
      answer:
        fr: La Dordogne
        en: The Dordogne
      wrong:
        - fr: La Durance
          en: The Durance
        - fr: La Charente
          en: The Charente

issoire_19:
  name:
    fr: Un roman sur les murs
    en: A story on the walls
  commune: Saint-Floret
  info:
    fr: >-
      Poussez la porte du château de Saint-Floret : la grande salle se lit comme une bande dessinée. Au XIVe
      siècle, le seigneur y fit peindre les aventures de Tristan, chevalier de légende amoureux de la belle Iseut,
      avec des lignes de texte pour accompagner les images. Ces peintures oubliées ont été redécouvertes au XIXe
      siècle.
    en: >-
      Step inside Saint-Floret castle and the great hall reads like a comic strip. In the 14th century its lord
      had it painted with the adventures of Tristan, the legendary knight who loved the fair Iseult, with lines of
      text to go with the pictures. The forgotten paintings were rediscovered in the 19th century.
  challenge:
    kind: perform
    prompt:
      fr: >-
        Te voilà troubadour ! Invente et déclame deux vers qui riment, où l’on entend les noms des deux amoureux
        de la légende.
      en: >-
        You are the castle minstrel! Make up and recite two rhyming lines that name both of the lovers in the
        legend.
    answer:
      fr: "Deux vers qui riment, avec les noms de Tristan et d’Iseut."
      en: Two rhyming lines that name Tristan and Iseult.
    timed: true
    junior:
      line:
        fr: "Chez les petits ménestrels, la rime n’est pas obligatoire."
        en: Junior minstrels do not have to rhyme.
      prompt:
        fr: "Sur l’air de ton choix, chante une phrase qui raconte un exploit de chevalier."
        en: "To any tune you like, sing one sentence about a knight’s brave deed."
      answer:
        fr: Une phrase chantée qui parle d’un chevalier.
        en: A sung sentence about a knight.
      timed: false

issoire_20:
  name:
    fr: La Banne d’Ordanche
    en: The Banne d’Ordanche
  commune: Murat-le-Quaire
  info:
    fr: >-
      En auvergnat, une « banne » est une corne : c’est bien la forme de ce vieux volcan. Dans les années 1930, ses
      pentes accueillirent une grande école de vol à voile. On lançait les planeurs, qui n’ont pas de moteur, avec un
      long élastique, face au vent soufflant vers la montagne. Aujourd’hui, ce sont des modèles réduits qui tournent
      dans son ciel.
    en: >-
      In the Auvergne dialect a “banne” is a horn, and that is just the shape of this old volcano. In the 1930s its
      slopes were home to a major gliding school. The gliders, which have no engine, were launched with a long elastic
      rope into the wind blowing towards the mountain. Today it is model aircraft that circle overhead.
  challenge:
    kind: choice
    prompt:
      fr: "Une fois lancé, qu’est-ce qui permet à un planeur de gagner de la hauteur le long de la Banne ?"
      en: "Once it is launched, what lets a glider gain height along the Banne?"
    answer:
      fr: Le vent dévié par la pente
      en: Wind pushed up by the slope
    wrong:
      - fr: La chaleur de la lave
        en: The heat of the lava
      - fr: Une hélice à pédales
        en: A pedal-driven propeller
      - fr: Un gaz dans ses ailes
        en: Gas inside its wings
    reader: true
    junior:
      line:
        fr: Imagine un cerf-volant sur une colline. Deux mauvaises réponses se sont envolées.
        en: Picture a kite on a hillside. Two wrong answers have flown away.
      wrong:
        - fr: Une hélice à pédales
          en: A pedal-driven propeller

issoire_21:
  name:
    fr: Le village blond
    en: The golden village
  commune: Montpeyroux
  info:
    fr: >-
      Enroulé autour de son donjon rond, Montpeyroux domine l’Allier. Son nom signifie « mont pierreux », et il le
      mérite : ses carriers ont longtemps taillé l’arkose, un grès blond qui a servi à bâtir de grandes églises
      romanes d’Auvergne. Presque abandonné après le déclin de la vigne et des carrières, le village a été relevé
      maison par maison.
    en: >-
      Curled around its round keep, Montpeyroux looks down on the Allier. Its name means “stony hill”, and rightly so:
      for centuries its quarrymen cut arkose, a golden sandstone used to build some of Auvergne’s great Romanesque
      churches. Almost abandoned when the vineyards and quarries declined, the village has been restored house by
      house.
  challenge:
    kind: memory
    prompt:
      fr: Comment s’appelle le grès blond que l’on taillait à Montpeyroux ?
      en: What is the name of the golden sandstone once cut at Montpeyroux?
    answer: arkose
    accept:
      - arcose
    wrong:
      - ardoise
    reader: true
    junior:
      line:
        fr: "Tu n’as pas à retrouver le nom de la roche, seulement le sens d’un autre nom."
        en: "You need not recall the name of the rock, only the meaning of another name."
      kind: choice
      prompt:
        fr: Que veut dire « Montpeyroux » ?
        en: What does “Montpeyroux” mean?
      answer:
        fr: Mont pierreux
        en: Stony hill
      wrong:
        - fr: Mont peureux
          en: Fearful hill
        - fr: Mont perdu
          en: Long-lost hill

issoire_22:
  name:
    fr: La pêche blanche
    en: Fishing through the ice
  commune: Perpezat
  info:
    fr: >-
      À 1 244 mètres, le lac de Guéry est le plus haut d’Auvergne ; Perpezat le partage avec ses voisines. Quand
      l’hiver a été assez froid, on y ouvre la pêche en mars en perçant des trous dans la glace. Les truites sont bien
      vivantes là-dessous : la glace flotte et forme un couvercle, qui protège du gel l’eau des profondeurs.
    en: >-
      At 1,244 metres, Lake Guéry is the highest in Auvergne; Perpezat shares it with its neighbours. When the winter
      has been cold enough, the fishing season opens in March through holes drilled in the ice. The trout are alive
      and well down there: ice floats and makes a lid, which keeps the deep water from freezing.
  challenge:
    kind: choice
    prompt:
      fr: "Un litre de glace et un litre d’eau liquide sont sur une balance. Lequel est le plus lourd ?"
      en: A litre of ice and a litre of liquid water are on the scales. Which is heavier?
    answer:
      fr: Le litre d’eau
      en: The litre of water
    wrong:
      - fr: Le litre de glace
        en: The litre of ice
      - fr: Aucun des deux
        en: Neither of them
    timed: true
    junior:
      line:
        fr: "Pense à un glaçon dans ton verre, et réfléchis sans te presser."
        en: Think of an ice cube in your glass. There is no need to hurry.
      wrong:
        - fr: Le litre de glace
          en: The litre of ice
      timed: false

issoire_23:
  name:
    fr: Les acrobates de la réserve
    en: Acrobats of the reserve
  commune: Chastreix
  info:
    fr: >-
      La réserve naturelle de Chastreix-Sancy protège le cirque de la Fontaine Salée, modelé par les glaciers. Le
      mouflon y broute et la marmotte y siffle : tous deux ont été amenés dans le massif par l’homme. Le chamois
      bondit sur les crêtes, l’hermine blanchit en hiver, le faucon pèlerin fond sur ses proies et un papillon rare,
      l’apollon, fréquente les rochers du Sancy.
    en: >-
      The Chastreix-Sancy nature reserve protects the Fontaine Salée, a great hollow shaped by glaciers. The mouflon
      grazes and the marmot whistles here: both were brought to these mountains by people. The chamois leaps along the
      ridges, the stoat turns white in winter, the peregrine falcon dives on its prey, and a rare butterfly, the
      Apollo, haunts the rocks of the Sancy.
  challenge:
    kind: list
    prompt:
      fr: >-
        Le premier siffle, le deuxième change de couleur en hiver, le troisième chasse en piqué. Nommez ces trois
        animaux de la réserve.
      en: >-
        One whistles, one changes colour in winter, and one hunts by diving from the sky. Name these three animals of
        the reserve.
    items:
      - fr: Marmotte
        en: Marmot
      - fr: Hermine
        en: Stoat / Ermine
      - fr: Faucon pèlerin / Faucon
        en: Peregrine falcon / Peregrine / Falcon
    need: 3
    timed: true
    collective: true
    reader: true
    junior:
      line:
        fr: "Avec un seul des trois, ton carnet de naturaliste est complet."
        en: Just one of the three and your nature notebook is full.
      need: 1
      prompt:
        fr: "Nomme l’animal de la réserve qui siffle, celui qui blanchit en hiver ou celui qui chasse en piqué."
        en: >-
          Name the reserve’s animal that whistles, the one that turns white in winter or the one that dives on its
          prey.

issoire_24:
  name:
    fr: Une famille de haut rang
    en: A family in high places
  commune: La Tour-d'Auvergne
  info:
    fr: >-
      Ce bourg perché sur des orgues de basalte est le berceau d’une illustre famille. En 1518, Madeleine de La Tour
      d’Auvergne épousa Laurent de Médicis, maître de Florence. Leur fille, orpheline presque dès sa naissance, épousa
      le futur Henri II et devint reine de France ; trois de ses fils furent rois.
    en: >-
      This little town perched on basalt columns was the cradle of a famous family. In 1518 Madeleine de La Tour
      d’Auvergne married Lorenzo de’ Medici, ruler of Florence. Their daughter, orphaned within weeks of her birth,
      became Queen of France as the wife of Henri II, and three of her sons were kings.
  challenge:
    kind: text
    prompt:
      fr: "Quel est le prénom de cette reine de France, à moitié auvergnate ?"
      en: What was the first name of this half-Auvergnat Queen of France?
    answer: Catherine
    accept:
      - fr: Catherine de Médicis
        en: Catherine de’ Medici
      - Caterina
      - Katherine
    wrong:
      - fr: Marie de Médicis
        en: Marie de’ Medici
    junior:
      line:
        fr: "Laissons la reine : pour toi, ce sera de la géographie."
        en: "Never mind the queen: yours is a geography question."
      kind: choice
      prompt:
        fr: Le mari de Madeleine gouvernait Florence. Dans quel pays se trouve cette ville ?
        en: Madeleine’s husband ruled Florence. Which country is that city in?
      answer:
        fr: En Italie
        en: Italy
      wrong:
        - fr: En Espagne
          en: Spain
        - fr: En Suède
          en: Sweden

issoire_25:
  name:
    fr: Le funiculaire du Capucin
    en: The Capucin funicular
  commune: Mont-Dore
  info:
    fr: >-
      En 1898, le Mont-Dore offrit à ses curistes le premier funiculaire électrique de France. Ses deux cabines de
      bois sont attachées au même câble : quand l’une monte, l’autre descend. Parties de 1 070 mètres d’altitude,
      elles grimpent au pas d’un promeneur jusqu’à une clairière, le Salon du Capucin, à 1 245 mètres.
    en: >-
      In 1898 Le Mont-Dore treated its spa guests to the first electric funicular in France. Its two wooden cars
      are fixed to the same cable: as one goes up, the other comes down. Starting at an altitude of 1,070 metres,
      they climb at strolling pace to a forest clearing, the Salon du Capucin, at 1,245 metres.
  challenge:
    kind: number
    prompt:
      fr: De combien de mètres s’élève-t-on entre la gare du bas et celle du haut ?
      en: How many metres of height do you gain between the bottom station and the top one?
    answer: 175
    tolerance: 5
    timed: true
    junior:
      line:
        fr: Pense à une balançoire à bascule, et prends ton temps.
        en: Think of a seesaw, and take your time.
      kind: choice
      prompt:
        fr: Quand une cabine monte, que fait l’autre ?
        en: When one car goes up, what does the other do?
      answer:
        fr: Elle descend
        en: It goes down
      wrong:
        - fr: Elle monte aussi
          en: It goes up too
        - fr: Elle attend
          en: It waits
      timed: false

issoire_26:
  name:
    fr: L’hiver à Super-Besse
    en: Winter at Super-Besse
  commune: Besse-et-Saint-Anastaise
  info:
    fr: >-
      Au début du XXe siècle, un prêtre de Besse, l’abbé Blot, se déplaçait déjà sur la neige avec de longues
      planches aux pieds. La station de Super-Besse est née au début des années 1960, sur des pâturages du Sancy.
      On y vient pour le ski et la luge, mais aussi pour les raquettes, le patin à glace ou les promenades en
      traîneau à chiens.
    en: >-
      In the early 20th century a Besse priest, Abbé Blot, was already getting about on the snow with long planks
      on his feet. The resort of Super-Besse was built in the early 1960s on pastures below the Sancy. People come
      to ski and toboggan, but also for snowshoeing, ice skating and dog-sled rides.
  challenge:
    kind: mime
    prompt:
      fr: "La neige est tombée ! Mime cette activité : les autres n’ont droit qu’à deux propositions en tout."
      en: "It has been snowing! Mime this activity: the others get only two guesses between them."
    secret:
      fr: Conduire un traîneau à chiens
      en: Driving a dog sled
    answer:
      fr: "Les autres reconnaissent le traîneau à chiens ou son conducteur, le musher."
      en: "The others recognise the dog sled or its driver, the musher."
    timed: true
    junior:
      line:
        fr: Tu peux ajouter tous les bruitages que tu veux.
        en: You may add all the sound effects you like.
      prompt:
        fr: La neige est tombée ! Mime cette activité jusqu’à ce que quelqu’un la devine.
        en: It has been snowing! Mime this activity until somebody guesses it.
      timed: false
