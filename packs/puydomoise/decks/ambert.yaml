ambert_01:
  name:
    fr: La fourme d’Ambert
    en: Fourme d’Ambert
  commune: Ambert
  info:
    fr: >-
      Haute et ronde comme une bûche, la fourme d’Ambert est l’un des plus doux des fromages bleus. Elle est faite au
      lait de vache et demande au moins quatre semaines pour mûrir. Son bleu est un champignon microscopique, le
      pénicillium, qui parsème la pâte de petites taches bleu-vert.
    en: >-
      Tall and round like a log, Fourme d’Ambert is one of the mildest of blue cheeses. It is made from cow’s milk and
      takes at least four weeks to mature. Its blue is a microscopic fungus, penicillium, which speckles the inside
      with little blue-green flecks.
  challenge:
    kind: choice
    prompt:
      fr: Pourquoi dit-on que la fourme est un fromage à pâte « persillée » ?
      en: "Why do the French call fourme a “persillé”, or “parsleyed”, cheese?"
    answer:
      fr: Ses taches rappellent le persil
      en: Its flecks look like parsley
    wrong:
      - fr: On y mêle du persil haché
        en: Parsley is chopped into it
      - fr: Elle mûrit sur du persil
        en: It ripens on parsley
      - fr: Les vaches mangent du persil
        en: The cows are fed parsley
    reader: true
    junior:
      line:
        fr: "Rappelle-toi d’où vient sa couleur, puis tranche entre deux idées."
        en: "Remember where its colour comes from, then choose between two ideas."
      wrong:
        - fr: On mêle du persil haché à son lait
          en: Parsley is chopped into the milk

ambert_02:
  name:
    fr: Le moulin Richard de Bas
    en: The Richard de Bas mill
  commune: Ambert
  info:
    fr: >-
      Le pays d’Ambert fut l’une des grandes régions papetières de France. Au moulin Richard de Bas, le papier se fait
      encore à la main. Avant de sécher sur des cordes, les feuilles passent sous la presse ; chacune a été puisée au
      tamis dans une pâte que des maillets ont obtenue en broyant des chiffons découpés.
    en: >-
      The Ambert district was once one of France’s great papermaking regions. At the Richard de Bas mill, paper is
      still made by hand. Before drying on ropes, the sheets go under the press; each was scooped with a sieve from a
      pulp that mallets made by pounding cut-up rags.
  challenge:
    kind: order
    prompt:
      fr: "Te voilà apprenti papetier : range ces travaux du premier au dernier."
      en: "You are the papermaker’s apprentice: put these jobs in order, first to last."
    items:
      - fr: Découper les chiffons
        en: Cut up the rags
      - fr: Broyer aux maillets
        en: Pound with mallets
      - fr: Puiser la pâte
        en: Scoop the pulp
      - fr: Presser les feuilles
        en: Press the sheets
      - fr: Étendre sur les cordes
        en: Hang on the ropes
    timed: true
    junior:
      line:
        fr: "Trois étapes suffiront, et tu prends ton temps."
        en: "Three steps will do, and you can take your time."
      items:
        - fr: Broyer les chiffons
          en: Pound the rags
        - fr: Puiser la pâte
          en: Scoop the pulp
        - fr: Étendre les feuilles
          en: Hang up the sheets
      timed: false

ambert_03:
  name:
    fr: Une mairie sans coins
    en: A town hall with no corners
  commune: Ambert
  info:
    fr: >-
      Où est donc le devant de la mairie d’Ambert ? Difficile à dire : elle est toute ronde ! Bâtie au XIXe siècle,
      elle fut d’abord une halle aux grains. Jules Romains l’a rendue célèbre en 1913 dans son roman « Les Copains »,
      où des amis farceurs se donnent rendez-vous à minuit devant le milieu de sa façade.
    en: >-
      Which is the front of Ambert’s town hall? Hard to say: it is perfectly round! Built in the 19th century, it
      began life as a corn market. Jules Romains made it famous in 1913 with his novel “Les Copains”, in which some
      prank-loving friends agree to meet at midnight at the middle of its façade.
  challenge:
    kind: memory
    prompt:
      fr: Que vendait-on dans ce bâtiment avant que le maire s’y installe ?
      en: What was sold in this building before the mayor moved in?
    answer:
      fr: Grains
      en: Corn
    accept:
      - Grain
      - fr: Céréales
        en: Cereals
      - fr: Blé
        en: Wheat
      - fr: Seigle
        en: Rye
      - fr: Graines
        en: Grains
    reader: true
    junior:
      line:
        fr: Choisis parmi trois marchandises ; le meunier était un bon client.
        en: Pick from three kinds of goods; the miller was a good customer.
      kind: choice
      prompt:
        fr: Que vendait-on autrefois dans la mairie ronde ?
        en: What used to be sold in the round town hall?
      answer:
        fr: Du grain
        en: Corn
      wrong:
        - fr: Du poisson
          en: Fish
        - fr: Du tissu
          en: Cloth

ambert_04:
  name: Emmanuel Chabrier
  commune: Ambert
  info:
    fr: >-
      Né à Ambert en 1841, Emmanuel Chabrier travailla près de vingt ans dans un ministère avant de se consacrer à la
      musique. Son « España » le rendit célèbre. Il n’oublia jamais son pays : sa « Bourrée fantasque » doit son nom à
      la danse auvergnate, et il disait rythmer sa musique avec ses sabots d’Auvergnat.
    en: >-
      Born in Ambert in 1841, Emmanuel Chabrier spent nearly twenty years working in a ministry before giving his life
      to music. His “España” made him famous. He never forgot his homeland: his “Bourrée fantasque” is named after the
      Auvergne dance, and he said he beat time with his Auvergne clogs.
  challenge:
    kind: perform
    prompt:
      fr: >-
        Bourrée à trois temps ! Frappe du pied sur le 1, des mains sur le 2 et le 3, huit fois de suite, tout en
        fredonnant un air de ton invention.
      en: "A bourrée in three time! Stamp on 1, clap on 2 and 3, eight times running, while humming a tune of your own."
    answer:
      fr: "Huit mesures régulières, sans que l’air s’interrompe"
      en: Eight steady bars with no break in the tune
    junior:
      line:
        fr: "Quatre mesures, sans fredonner : à toi la piste !"
        en: "Four bars and no humming: the floor is yours!"
      prompt:
        fr: "Frappe une fois du pied puis deux fois des mains, quatre fois de suite."
        en: "Stamp once and clap twice, four times running."
      answer:
        fr: Quatre mesures sans se tromper
        en: Four bars without a slip

ambert_05:
  name: Henri Pourrat
  commune: Ambert
  info:
    fr: >-
      Carnet en poche, l’Ambertois Henri Pourrat allait écouter les paysannes et les dentellières raconter leurs
      histoires. Il en tira « Le Trésor des contes », qui en réunit près d’un millier. Son héros le plus connu,
      Gaspard des montagnes, est un garçon rusé et généreux qui protège sa cousine Anne-Marie.
    en: >-
      Notebook in pocket, Henri Pourrat of Ambert went about listening to farm women and lacemakers tell their
      stories. From them he made “Le Trésor des contes”, a treasury of nearly a thousand tales. His best-known hero,
      Gaspard of the Mountains, is a crafty, big-hearted lad who protects his cousin Anne-Marie.
  challenge:
    kind: memory
    prompt:
      fr: Les conteurs ont bonne mémoire. Et toi ? Donne le prénom de la cousine du héros.
      en: Storytellers have good memories. Do you? Give the first name of the hero’s cousin.
    answer: Anne-Marie
    timed: true
    collective: true
    junior:
      line:
        fr: "On te demande plutôt le héros, qui s’appelle comme un Roi mage."
        en: "You get the hero instead; in France, one of the Three Kings has the same name."
      kind: choice
      prompt:
        fr: Comment s’appelle le héros d’Henri Pourrat ?
        en: What is Henri Pourrat’s hero called?
      answer: Gaspard
      wrong:
        - Gustave
        - Gaston
      timed: false

ambert_06:
  name:
    fr: "Michel Rolle, as du calcul"
    en: "Michel Rolle, master of sums"
  commune: Ambert
  info:
    fr: >-
      Fils d’un marchand d’Ambert, Michel Rolle, né en 1652, apprit l’algèbre presque seul et entra à l’Académie des
      sciences. Les étudiants du monde entier connaissent son théorème. En voici l’idée : si un sentier tout en
      rondeurs te ramène à ton altitude de départ, il est forcément horizontal quelque part.
    en: >-
      Michel Rolle, an Ambert shopkeeper’s son born in 1652, taught himself most of his algebra and joined the Academy
      of Sciences. Students the world over know his theorem. Here is the idea: if a smoothly rolling path brings you
      back to the height you started at, it must be level somewhere.
  challenge:
    kind: number
    prompt:
      fr: >-
        Un peu d’algèbre : une fourme pèse 550 grammes de plus que les trois quarts d’une fourme. Combien de grammes
        pèse-t-elle ?
      en: >-
        A little algebra: a fourme weighs 550 grams more than three quarters of a fourme. How many grams does it
        weigh?
    answer: 2200
    tolerance: 0
    timed: true
    junior:
      line:
        fr: "Voici une énigme à ta taille, sans sablier. Tu peux la dessiner."
        en: "Here is a puzzle your size, with no hourglass. You may draw it."
      prompt:
        fr: Un quart de fourme pèse 500 grammes. Combien de grammes pèse la fourme entière ?
        en: A quarter of a fourme weighs 500 grams. How many grams does the whole cheese weigh?
      answer: 2000
      timed: false

ambert_07:
  name:
    fr: Le pays de la tresse
    en: Braid country
  commune: Ambert
  info:
    fr: >-
      Quand ses moulins à papier ont décliné, le pays d’Ambert a trouvé un autre métier : la tresse. Dès le XIXe
      siècle, on y fabriquait des lacets et des cordons. Sur un métier à tresser, les bobines se croisent comme des
      danseurs, et chaque fil passe tantôt dessus, tantôt dessous. La même idée sert aujourd’hui à gainer des câbles
      électriques.
    en: >-
      When its paper mills declined, the Ambert district found another trade: braiding. Laces and cords were being
      made here as early as the 19th century. On a braiding machine the spools weave round each other like dancers,
      and each thread goes now over, now under. The same idea is used today to sheathe electric cables.
  challenge:
    kind: drawing
    prompt:
      fr: "Tous à vos crayons ! Dessinez une tresse à trois brins : un blanc, un noir et un rayé."
      en: "Pencils ready, everyone! Draw a plait of three strands: one white, one black and one striped."
    answer:
      fr: "La tresse où l’on suit le mieux les trois brins, dessus puis dessous"
      en: "The plait whose three strands are easiest to follow, over and under"
    timed: true
    collective: true
    junior:
      line:
        fr: Deux brins suffisent pour ton premier cordon.
        en: Two strands are enough for your first cord.
      prompt:
        fr: Dessine un brin blanc et un brin noir qui s’enroulent l’un autour de l’autre.
        en: Draw a white strand and a black strand twisting round each other.
      answer:
        fr: Deux brins qui se croisent au moins trois fois
        en: Two strands that cross at least three times

ambert_08:
  name: Pierre-sur-Haute
  commune: Job
  info:
    fr: >-
      La commune de Job grimpe jusqu’à Pierre-sur-Haute, point culminant des monts du Forez, à 1 634 mètres. Ce sommet
      de granite, à la limite de la Loire, n’est pas un volcan ; l’armée y a planté ses antennes. Prévois un pull : en
      montagne, l’air perd en moyenne un degré chaque fois que l’on s’élève d’environ 150 mètres.
    en: >-
      The commune of Job climbs all the way to Pierre-sur-Haute, at 1,634 metres the highest point of the Forez
      mountains. This granite summit on the border with the Loire is no volcano; the military have put up masts there.
      Bring a jumper: in the mountains the air cools, on average, by one degree for every 150 metres or so that you
      climb.
  challenge:
    kind: number
    prompt:
      fr: "Il fait 20 degrés dans la vallée, 1 050 mètres sous le sommet. Combien de degrés peut-on prévoir là-haut ?"
      en: "It is 20 degrees in the valley, 1,050 metres below the summit. How many degrees can you expect at the top?"
    answer: 13
    tolerance: 1
    timed: true
    collective: true
    junior:
      line:
        fr: Tu t’arrêtes avant le sommet, et tu as tout ton temps.
        en: You stop before the top, and you can take your time.
      prompt:
        fr: Il fait 20 degrés dans la vallée, et 4 de moins là où tu pique-niques. Combien de degrés y fait-il ?
        en: It is 20 degrees in the valley, and 4 degrees colder at your picnic. How many degrees is it there?
      answer: 16
      tolerance: 0
      timed: false

ambert_09:
  name:
    fr: Le colporteur des Supeyres
    en: The pedlar of Les Supeyres
  commune: Valcivières
  info:
    fr: >-
      Au-dessus de Valcivières, le col des Supeyres s’ouvre sur les Hautes Chaumes, de vastes landes de bruyère et de
      myrtilles battues par le vent. Un sentier y rappelle les colporteurs, qui allaient à pied de ferme en ferme,
      leur boutique sur le dos. Ils apportaient du fil, des aiguilles, des almanachs… et les dernières nouvelles.
    en: >-
      Above Valcivières, the Col des Supeyres opens on to the Hautes Chaumes, wide windswept moors of heather and
      bilberry. A trail there recalls the pedlars who walked from farm to farm with their shop on their back. They
      brought thread, needles, almanacs… and the latest news.
  challenge:
    kind: mime
    prompt:
      fr: Tu es colporteur et tu as perdu ta voix. Fais deviner par gestes l’article que tu sors de ton ballot.
      en: You are a pedlar who has lost their voice. Use gestures to show what you are taking out of your pack.
    secret:
      fr: Un miroir
      en: A mirror
    answer:
      fr: Quelqu’un dit « miroir » ou « glace »
      en: Someone says “mirror” or “looking glass”
    timed: true
    junior:
      line:
        fr: "Pas de sablier pour toi : montre comment on s’en sert."
        en: "No hourglass for you: show how it is used."
      timed: false

ambert_10:
  name:
    fr: La jasserie du Coq Noir
    en: The Coq Noir jasserie
  commune: Saint-Anthème
  info:
    fr: >-
      Dans le Forez, une ferme d’été s’appelle une jasserie. Les femmes et les enfants y gardaient les vaches et
      fabriquaient la fourme, pendant que les hommes faisaient les foins dans la vallée. Celle du Coq Noir a conservé
      son toit de chaume. On bâtissait souvent ces fermes juste sous une source, dont l’eau traversait la cave et
      l’étable.
    en: >-
      In the Forez, a summer farm is called a jasserie. Women and children minded the cows and made fourme there while
      the men made hay in the valley. The Coq Noir still has its thatched roof. These farms were often built just
      below a spring, whose water ran through the cellar and the cowshed.
  challenge:
    kind: choice
    prompt:
      fr: "Dans la cave, l’eau gardait les fromages au frais. Mais pourquoi en lâchait-on un grand flot dans l’étable ?"
      en: "In the cellar, the water kept the cheeses cool. But why was a great rush of it let through the cowshed?"
    answer:
      fr: Pour emporter le fumier
      en: To flush out the dung
    wrong:
      - fr: Pour élever des truites
        en: To raise trout
      - fr: Pour faire tourner un moulin
        en: To turn a mill wheel
      - fr: Pour faire fuir les mulots
        en: To drive away the field mice
    junior:
      line:
        fr: Une mauvaise piste en moins. Imagine le sol au petit matin…
        en: One false trail fewer. Picture the floor first thing in the morning…
      wrong:
        - fr: Pour élever des truites
          en: To raise trout
        - fr: Pour faire tourner un moulin
          en: To turn a mill wheel

ambert_11:
  name:
    fr: Les dentellières d’Arlanc
    en: The lacemakers of Arlanc
  commune: Arlanc
  info:
    fr: >-
      Pendant des siècles, les femmes d’Arlanc ont gagné quelques sous en faisant de la dentelle. Certaines
      travaillaient à l’aiguille ; d’autres croisaient à toute vitesse des fuseaux de bois sur un coussin appelé
      carreau, piqué d’épingles. Un musée présente leurs chefs-d’œuvre dans les caves voûtées de la mairie.
    en: >-
      For centuries the women of Arlanc earned a few pennies by making lace. Some worked with a needle; others crossed
      wooden bobbins at top speed over a pillow bristling with pins. A museum shows their masterpieces in the vaulted
      cellars of the town hall.
  challenge:
    kind: anagram
    prompt:
      fr: "Démêle ces lettres : chargés de fil, ils cliquettent sous les doigts."
      en: "Untangle these letters: wound with thread, they click under the fingers."
    answer:
      fr: Fuseaux
      en: Bobbins
    timed: true
    collective: true
    junior:
      line:
        fr: "Le mot commence par un F, et rien ne presse."
        en: "The word begins with B, and there is no hurry."
      timed: false

ambert_12:
  name:
    fr: Le Jardin pour la Terre
    en: The Garden for the Earth
  commune: Arlanc
  info:
    fr: >-
      Faire le tour du monde à pied en un après-midi ? C’est possible à Arlanc, où un jardin de six hectares, ouvert
      en 1997, dessine un planisphère géant. Chaque plante y pousse sur son continent d’origine : la tomate, par
      exemple, en Amérique du Sud. Quant aux océans, ce sont des pelouses que l’on traverse à pied sec.
    en: >-
      Walk round the world in an afternoon? You can in Arlanc, where a six-hectare garden, opened in 1997, forms a
      giant map of the globe. Each plant grows on the continent it came from: the tomato, for instance, in South
      America. As for the oceans, they are lawns that you cross with dry feet.
  challenge:
    kind: list
    prompt:
      fr: Le jardinier doit tondre les océans ! Cite quatre des cinq océans du globe.
      en: The gardener has to mow the oceans! Name four of the world’s five.
    items:
      - fr: Atlantique / Océan Atlantique
        en: Atlantic / Atlantic Ocean
      - fr: Pacifique / Océan Pacifique
        en: Pacific / Pacific Ocean
      - fr: Indien / Océan Indien
        en: Indian / Indian Ocean
      - fr: Arctique / Océan Arctique / Océan glacial Arctique
        en: Arctic / Arctic Ocean
      - fr: Austral / Océan Austral / Antarctique / Océan Antarctique
        en: Southern / Southern Ocean / Antarctic / Antarctic Ocean
    need: 4
    timed: true
    junior:
      line:
        fr: "Deux océans, et le diplôme est à toi."
        en: Two oceans and the diploma is yours.
      need: 2
      prompt:
        fr: Le jardinier doit tondre les océans ! Cites-en deux.
        en: The gardener has to mow the oceans! Name two of them.

ambert_13:
  name:
    fr: Les Pénitents blancs
    en: The White Penitents
  commune: Marsac-en-Livradois
  info:
    fr: >-
      Ce n’étaient ni des moines ni des fantômes : les Pénitents blancs de Marsac étaient des habitants unis pour
      prier et s’entraider. Riches ou pauvres, ils défilaient dans la même robe blanche, le visage caché sous une
      cagoule. Leur ancienne chapelle est devenue un musée consacré à leur confrérie.
    en: >-
      They were neither monks nor ghosts: the White Penitents of Marsac were local people who joined together to pray
      and to help one another. Rich or poor, they walked in procession in the same white robe, their faces hidden
      under a hood. Their old chapel became a museum about their brotherhood.
  challenge:
    kind: choice
    prompt:
      fr: Quel était le sens de ce costume ?
      en: What was the point of this costume?
    answer:
      fr: Rendre tous les confrères égaux
      en: To make all the members equal
    wrong:
      - fr: Effrayer les brigands
        en: To frighten off bandits
      - fr: Se protéger du froid
        en: To keep out the winter cold
      - fr: Montrer le métier de chacun
        en: To show each member’s trade
    reader: true
    junior:
      line:
        fr: Demande-toi si l’on pouvait distinguer le notaire du berger.
        en: Ask yourself whether you could tell the lawyer from the shepherd.

ambert_14:
  name:
    fr: Le portail de Dore-l’Église
    en: The doorway of Dore-l’Église
  commune: Dore-l'Église
  info:
    fr: >-
      Tout au sud de la plaine d’Ambert, un village porte à la fois le nom de sa rivière et celui de son monument. Son
      église du Moyen Âge s’ouvre par un portail roman aux arcs emboîtés les uns dans les autres. Bien des arcs et des
      voûtes tiennent grâce à la pierre posée en dernier, tout en haut, qui bloque toutes les autres.
    en: >-
      At the southern end of the Ambert plain, one village is named after both its river and its monument. Its
      medieval church has a Romanesque doorway of arches nested one inside another. Many arches and vaults stay up
      thanks to the stone laid last, at the very top, which locks all the others in place.
  challenge:
    kind: text
    prompt:
      fr: Comment les bâtisseurs appellent-ils la pierre qui « verrouille » un arc ou une voûte ?
      en: What do builders call the stone that “locks” an arch or a vault?
    answer:
      fr: Clé de voûte
      en: Keystone
    accept:
      - fr: Clé
        en: Key
      - fr: Clef
        en: Key stone
      - fr: Clef de voûte
        en: Capstone
      - fr: Clé d’arc
        en: Arch key
      - fr: Clef d’arc
        en: Crown stone
    junior:
      line:
        fr: "Trois noms te sont proposés : pense à ta porte d’entrée."
        en: "You are given three names: think of your front door."
      kind: choice
      prompt:
        fr: Quel est le nom de la pierre qui ferme le haut d’un arc ?
        en: What is the stone that closes the top of an arch called?
      answer:
        fr: La clé
        en: The keystone
      wrong:
        - fr: Le clou
          en: The hearthstone
        - fr: La cale
          en: The cornerstone

ambert_15:
  name:
    fr: Olliergues et son château
    en: Olliergues and its castle
  commune: Olliergues
  info:
    fr: >-
      Les maisons d’Olliergues s’étagent au-dessus d’une boucle de la Dore, que franchissent de vieux ponts de pierre.
      Le château appartint aux La Tour d’Auvergne, la famille du maréchal de Turenne. Restauré, il est devenu un musée
      des vieux métiers, dans un bourg qui vécut de ses moulins et de ses tanneries.
    en: >-
      The houses of Olliergues rise in tiers above a bend in the Dore, which is spanned by old stone bridges. The
      castle belonged to the La Tour d’Auvergne family, from which Marshal Turenne came. Once restored, it became a
      museum of old trades, in a little town that used to live off its mills and tanneries.
  challenge:
    kind: memory
    prompt:
      fr: Quel célèbre maréchal était de la famille des seigneurs d’Olliergues ?
      en: Which famous marshal came from the family of the lords of Olliergues?
    answer: Turenne
    accept:
      - fr: Maréchal de Turenne
        en: Marshal Turenne
      - fr: Maréchal Turenne
        en: Marshal de Turenne
      - fr: Vicomte de Turenne
        en: Viscount Turenne
    wrong:
      - Touraine
    reader: true
    junior:
      line:
        fr: "Laisse le maréchal aux grands : ta question parle du château."
        en: "Leave the marshal to the grown-ups: your question is about the castle."
      kind: choice
      prompt:
        fr: Qu’est devenu le château d’Olliergues une fois restauré ?
        en: What did Olliergues castle become once it was restored?
      answer:
        fr: Un musée
        en: A museum
      wrong:
        - fr: Une caserne
          en: A barracks
        - fr: Un hôpital
          en: A hospital

ambert_16:
  name:
    fr: Le col du Béal
    en: The Col du Béal
  commune: Saint-Pierre-la-Bourlhonne
  info:
    fr: >-
      À près de 1 390 mètres, le col du Béal fait passer du Puy-de-Dôme à la Loire. Les cyclistes le respectent :
      depuis la vallée de la Dore, la route monte pendant plus de 13 kilomètres, et le Critérium du Dauphiné y a jugé
      une arrivée en 2014. Sur les panneaux, une pente de 7 % signifie qu’on s’élève de 7 mètres tous les 100 mètres.
    en: >-
      At nearly 1,390 metres, the Col du Béal leads from the Puy-de-Dôme into the Loire. Cyclists treat it with
      respect: the road climbs for more than 13 kilometres from the Dore valley, and a stage of the Critérium du
      Dauphiné finished there in 2014. On road signs, a 7% slope means that you rise 7 metres in every 100.
  challenge:
    kind: number
    prompt:
      fr: En selle ! Tu pédales 3 kilomètres sur une pente à 7 %. De combien de mètres t’es-tu élevé ?
      en: Into the saddle! You pedal 3 kilometres up a 7% slope. How many metres have you risen?
    answer: 210
    tolerance: 0
    timed: true
    junior:
      line:
        fr: "Ton parcours est plus court, et sans chronomètre."
        en: "Your ride is shorter, and not against the clock."
      prompt:
        fr: Tu t’élèves de 7 mètres tous les 100 mètres. De combien de mètres t’élèves-tu en 400 mètres ?
        en: You rise 7 metres in every 100. How many metres do you rise in 400 metres?
      answer: 28
      timed: false

ambert_17:
  name:
    fr: L’usine de Vertolaye
    en: The Vertolaye works
  commune: Vertolaye
  info:
    fr: >-
      Qui s’attendrait à trouver une grande usine de chimie dans ce village au pied des monts du Forez ? Depuis le
      temps de la Seconde Guerre mondiale, on y produit des principes actifs pour la pharmacie, notamment des cousins
      de la cortisone. Le principe actif est la partie d’un médicament qui soigne ; les autres ingrédients sont les
      excipients.
    en: >-
      Who would expect a large chemical works in this village at the foot of the Forez mountains? Since the time of
      the Second World War it has made active ingredients for medicines, including relatives of cortisone. The active
      ingredient is the part of a medicine that treats you; the other ingredients are called excipients.
  challenge:
    kind: choice
    prompt:
      fr: "Dans un sirop contre la fièvre, lequel de ces ingrédients n’est PAS un excipient ?"
      en: "In a syrup for fever, which of these ingredients is NOT an excipient?"
    answer:
      fr: Le paracétamol
      en: Paracetamol
    wrong:
      - fr: L’arôme de fraise
        en: Strawberry flavouring
      - fr: Le saccharose
        en: Sucrose
      - fr: L’eau purifiée
        en: Purified water
    junior:
      line:
        fr: Cherche celui qu’on ne trouve pas dans un bonbon.
        en: Look for the one you would not find in a sweet.
      prompt:
        fr: "Dans un sirop contre la fièvre, quel ingrédient soigne ?"
        en: "In a syrup for fever, which ingredient treats you?"
      wrong:
        - fr: Le colorant
          en: Colouring
        - fr: Le sucre
          en: Sugar

ambert_18:
  name:
    fr: Le Montpeloux
    en: Montpeloux
  commune: Saillant
  info:
    fr: >-
      Les volcans sont rares dans le Forez, mais Saillant a le sien, vieux d’environ 18 millions d’années. Une
      carrière en a creusé le cœur et dévoilé des orgues de basalte : en refroidissant, la lave s’est fendue en
      colonnes, souvent à six côtés. Un petit lac occupe le fond, et l’on y donne des spectacles les soirs d’été.
    en: >-
      Volcanoes are rare in the Forez, but Saillant has its own, some 18 million years old. A quarry dug out its heart
      and laid bare basalt “organ pipes”: as the lava cooled it split into columns, often with six sides. A small lake
      fills the bottom, and shows are put on there on summer evenings.
  challenge:
    kind: text
    prompt:
      fr: "Coupe en tranches une de ces colonnes : quelle figure de géométrie obtiens-tu le plus souvent ?"
      en: "Cut a slice off one of these columns: which geometric shape do you most often get?"
    answer:
      fr: Hexagone
      en: Hexagon
    accept:
      - fr: Hexagone régulier
        en: Regular hexagon
      - fr: Hexagonale
        en: Hexagonal
    wrong:
      - fr: Heptagone
        en: Heptagon
      - fr: Pentagone
        en: Pentagon
      - fr: Octogone
        en: Octagon
    timed: true
    collective: true
    junior:
      line:
        fr: Les abeilles bâtissent la même forme. Choisis entre trois noms.
        en: Bees build the same shape. Choose between three names.
      kind: choice
      prompt:
        fr: Comment s’appelle une figure à six côtés ?
        en: What is a shape with six sides called?
      answer:
        fr: Un hexagone
        en: A hexagon
      wrong:
        - fr: Un losange
          en: A rhombus
        - fr: Un pentagone
          en: A pentagon
      timed: false

ambert_19:
  name:
    fr: Viverols la médiévale
    en: Medieval Viverols
  commune: Viverols
  info:
    fr: >-
      Aux confins de l’Auvergne, du Forez et du Velay, Viverols se serre au pied de son château fort. Ses ruelles en
      pente grimpent entre de vieilles demeures, dont la maison du bailli, l’officier qui rendait la justice au nom du
      seigneur ou du roi. Là-haut, tours et murailles surveillent les environs depuis le Moyen Âge.
    en: >-
      Where Auvergne, Forez and Velay meet, Viverols huddles at the foot of its castle. Steep lanes climb between old
      houses, including that of the bailiff, the officer who dispensed justice in the name of the lord or the king. Up
      above, towers and walls have watched over the countryside since the Middle Ages.
  challenge:
    kind: drawing
    prompt:
      fr: "Fais deviner cet élément d’un château fort en le dessinant, sans lettres ni paroles."
      en: "Draw this part of a castle for the others to guess, with no letters and no talking."
    secret:
      fr: Un pont-levis
      en: A drawbridge
    answer:
      fr: Un joueur a trouvé « pont-levis »
      en: A player has guessed “drawbridge”
    timed: true
    junior:
      line:
        fr: "Dessine aussi longtemps que tu veux, et ajoute une flèche pour montrer le bon endroit."
        en: "Draw for as long as you like, and add an arrow to point out the right spot."
      timed: false

ambert_20:
  name:
    fr: L’école de 1900
    en: School in 1900
  commune: Saint-Martin-des-Olmes
  info:
    fr: >-
      Plume, encre violette, poêle à bois et bonnet d’âne : l’ancienne école de Saint-Martin-des-Olmes a été
      transformée en musée. Elle date du temps de Jules Ferry. Grâce à ses lois de 1881 et 1882, on ne paie plus
      l’école publique, tous les enfants doivent être instruits et la religion ne s’enseigne plus en classe.
    en: >-
      Dip pens, purple ink, a wood stove and a dunce’s cap: the old school at Saint-Martin-des-Olmes was turned into a
      museum. It dates from the days of Jules Ferry. Thanks to his laws of 1881 and 1882, nobody pays for state
      school, every child must be taught, and religion is no longer among the lessons.
  challenge:
    kind: list
    prompt:
      fr: Interrogation ! Quels sont les trois adjectifs qui résument ce que ces lois ont fait de l’école ?
      en: Test time! Which three adjectives sum up what these laws made schooling?
    items:
      - fr: Gratuite / Gratuit / Gratuité
        en: Free / Free of charge
      - fr: Laïque / Laïc / Laïcité
        en: Secular / Non-religious / Lay
      - fr: Obligatoire / Obligation
        en: Compulsory / Obligatory / Mandatory
    need: 3
    reader: true
    junior:
      line:
        fr: "Le maître est indulgent : il te laisse choisir."
        en: Teacher is feeling kind, and lets you choose.
      kind: choice
      prompt:
        fr: Depuis Jules Ferry, combien paie-t-on pour aller à l’école publique ?
        en: Since Jules Ferry, what does it cost to go to a state school?
      answer:
        fr: Rien du tout
        en: Nothing at all
      wrong:
        - fr: Un sou par jour
          en: A penny a day
        - fr: Un sac de blé
          en: A sack of wheat

ambert_21:
  name:
    fr: Un cinéaste né à Cunlhat
    en: A film-maker from Cunlhat
  commune: Cunlhat
  info:
    fr: >-
      C’est à Cunlhat, un bourg du Livradois, que naquit, en 1925, Maurice Pialat. Il voulut d’abord être peintre,
      puis devint un grand cinéaste : il reçut la Palme d’or à Cannes en 1987 pour « Sous le soleil de Satan », avant
      de consacrer un film à Van Gogh.
    en: >-
      Maurice Pialat was born in Cunlhat, a little Livradois town, in 1925. He first wanted to be a painter, then
      became a great film director: he won the Palme d’Or at Cannes in 1987 for “Under the Sun of Satan”, and went on
      to make a film about Van Gogh.
  challenge:
    kind: mime
    prompt:
      fr: "Moteur ! Joue cette scène sans un mot : le public doit dire précisément ce que tu fais."
      en: "Camera rolling! Act this scene without a word: the audience must say exactly what you are doing."
    secret:
      fr: Un peintre fait son autoportrait
      en: An artist painting a self-portrait
    answer:
      fr: Le public comprend que le peintre se peint lui-même
      en: The audience sees that the artist is their own model
    timed: true
    junior:
      line:
        fr: "Le public n’a qu’à trouver ton métier, et la caméra tourne sans limite."
        en: "The audience need only guess your job, and the camera keeps rolling."
      prompt:
        fr: Moteur ! Joue cette scène sans un mot pour faire deviner ton métier.
        en: Camera rolling! Act this scene without a word so that the others guess your job.
      answer:
        fr: Le public reconnaît un peintre
        en: The audience recognises a painter
      timed: false

ambert_22:
  name:
    fr: Le trésor de l’Ance
    en: The treasure of the Ance
  commune: Sauvessanges
  info:
    fr: >-
      L’Ance, qui passe à Sauvessanges, abrite un animal devenu rarissime : la moule perlière. Elle peut vivre cent
      ans, mais seulement dans une eau très pure, et il est interdit de la ramasser. Incapable de remonter le courant,
      sa minuscule larve passe ses premiers mois accrochée à un autre habitant de la rivière, qui sait très bien
      nager.
    en: >-
      The Ance, which flows past Sauvessanges, shelters an animal that has become extremely rare: the pearl mussel. It
      can live for a century, but only in very clean water, and gathering it is forbidden. Unable to move upstream,
      its tiny larva spends its first months clinging to another river dweller, a very good swimmer.
  challenge:
    kind: choice
    prompt:
      fr: Où la larve de la moule perlière s’installe-t-elle ?
      en: Where does the pearl mussel’s larva settle?
    answer:
      fr: Dans les branchies d’une truite
      en: In a trout’s gills
    wrong:
      - fr: Sous les plumes d’un canard
        en: Under a duck’s feathers
      - fr: Sur le dos d’une grenouille
        en: On a frog’s back
      - fr: Dans la fourrure d’une loutre
        en: In an otter’s fur
    collective: true
    junior:
      line:
        fr: Sa nourrice ne sort jamais de l’eau.
        en: Its nurse never leaves the water.
      wrong:
        - fr: Sous les plumes d’un canard
          en: Under a duck’s feathers
        - fr: Sur le dos d’une grenouille
          en: On a frog’s back

ambert_23:
  name:
    fr: La tourbière de Virennes
    en: The Virennes peat bog
  commune: Le Monestier
  info:
    fr: >-
      Cachée parmi les sapins, à plus de 1 000 mètres d’altitude, Virennes est la plus grande tourbière du
      Haut-Livradois. Une mousse étonnante, la sphaigne, y retient l’eau comme une éponge. Elle pousse par le haut et
      meurt par le bas : ses restes, qui ne pourrissent presque pas, s’entassent et forment très lentement la tourbe.
    en: >-
      Hidden among fir trees more than 1,000 metres up, Virennes is the largest peat bog in the Haut-Livradois. An
      astonishing moss, sphagnum, holds water there like a sponge. It grows at the top and dies at the bottom: its
      remains, which hardly rot, pile up and very slowly turn into peat.
  challenge:
    kind: anagram
    prompt:
      fr: "Toujours assoiffée, cette plante bâtit le sol sur lequel elle pousse. Retrouve son nom."
      en: "Always thirsty, this plant builds the very ground it grows on. Find its name."
    answer:
      fr: Sphaigne
      en: Sphagnum
    timed: true
    junior:
      line:
        fr: "Ton mot n’a que six lettres, et on en trouve près de l’évier."
        en: "Your word has only six letters, and there is one by the sink."
      prompt:
        fr: La mousse de la tourbière se gorge d’eau comme une…
        en: The moss in the bog soaks up water like a…
      answer:
        fr: Éponge
        en: Sponge

ambert_24:
  name:
    fr: Le voyage d’une goutte d’eau
    en: A raindrop’s journey
  commune: Saint-Bonnet-le-Bourg
  info:
    fr: >-
      La Dore naît dans les bois de Saint-Bonnet-le-Bourg, à plus de 1 000 mètres d’altitude. Elle part vers le
      sud-est, se ravise, puis file au nord entre Livradois et Forez. Après Ambert, elle passe à Olliergues et au pied
      de Thiers ; au bout de 140 kilomètres, elle rejoint l’Allier, lui-même affluent de la Loire.
    en: >-
      The Dore rises in the woods of Saint-Bonnet-le-Bourg, more than 1,000 metres up. It sets off south-east, thinks
      better of it, then runs north between the Livradois and the Forez. After Ambert it passes Olliergues and flows
      below Thiers; 140 kilometres from its source it joins the Allier, itself a tributary of the Loire.
  challenge:
    kind: order
    prompt:
      fr: Une goutte quitte la source de la Dore pour l’océan. Dans quel ordre passe-t-elle près de ces villes ?
      en: A drop leaves the source of the Dore for the ocean. In what order does it pass these towns?
    items:
      - Ambert
      - Thiers
      - Vichy
      - Orléans
      - Nantes
    timed: true
    collective: true
    junior:
      line:
        fr: "Pour toi, pas de villes : suis simplement l’eau, du plus petit au plus grand."
        en: "No towns for you: just follow the water, from smallest to biggest."
      prompt:
        fr: "Range les étapes du voyage de la goutte, du départ à l’arrivée."
        en: "Put the stages of the drop’s journey in order, from start to finish."
      items:
        - fr: La Dore
          en: The Dore
        - fr: L’Allier
          en: The Allier
        - fr: La Loire
          en: The Loire
        - fr: L’océan Atlantique
          en: The Atlantic Ocean

ambert_25:
  name:
    fr: La Maison du Parc
    en: The Park’s headquarters
  commune: Saint-Gervais-sous-Meymont
  info:
    fr: >-
      Le petit village de Saint-Gervais-sous-Meymont accueille le siège d’un immense parc naturel régional, créé en
      1986. Ici, pas de clôture : on y habite, on y travaille, et l’on protège ensemble paysages et savoir-faire. Le
      parc unit les noms de deux massifs qui se font face : le Livradois à l’ouest de la Dore, le Forez à l’est.
    en: >-
      The small village of Saint-Gervais-sous-Meymont is home to the headquarters of a huge regional nature park,
      created in 1986. There is no fence: people live and work in it, and protect its landscapes and crafts together.
      The park is named after two ranges that face each other: the Livradois west of the Dore, the Forez to the east.
  challenge:
    kind: text
    prompt:
      fr: Tu campes au bord de la Dore. Derrière quel massif vois-tu le soleil se coucher ?
      en: You are camping beside the Dore. Behind which range do you watch the sun go down?
    answer: Livradois
    accept:
      - fr: Monts du Livradois
        en: Livradois mountains
      - fr: Massif du Livradois
        en: Livradois range
      - fr: Haut-Livradois
        en: Livradois hills
    wrong:
      - Forez
      - Livradois-Forez
    reader: true
    junior:
      line:
        fr: "Un coup de pouce : le soleil se couche à l’ouest. Deux noms au choix."
        en: "A helping hand: the sun sets in the west. Two names to choose from."
      kind: choice
      prompt:
        fr: Quel massif se dresse à l’ouest de la Dore ?
        en: Which range stands west of the Dore?
      answer:
        fr: Le Livradois
        en: The Livradois
      wrong:
        - fr: Le Forez
          en: The Forez

ambert_26:
  name:
    fr: Pierre le Vénérable
    en: Peter the Venerable
  commune: Brousse
  info:
    fr: >-
      Sur la butte de Montboissier, à Brousse, se dressait le château d’une puissante famille. L’un de ses fils,
      Pierre, devint en 1122 abbé de Cluny, le plus grand monastère d’Occident. Il recueillit le philosophe Abélard,
      qui venait d’être condamné, et fit traduire le Coran dans la langue des savants et des moines de son temps.
    en: >-
      On the mound of Montboissier, in Brousse, stood the castle of a powerful family. In 1122 one of its sons, Peter,
      became abbot of Cluny, the greatest monastery in the West. He took in the philosopher Abelard, who had just been
      condemned, and had the Koran translated into the language of the scholars and monks of his day.
  challenge:
    kind: choice
    prompt:
      fr: Dans quelle langue cette traduction fut-elle écrite ?
      en: In which language was that translation written?
    answer:
      fr: En latin
      en: Latin
    wrong:
      - fr: En grec
        en: Greek
      - fr: En occitan
        en: Occitan
      - fr: En français
        en: French
    reader: true
    junior:
      line:
        fr: C’était déjà celle de Jules César.
        en: Julius Caesar had spoken it long before.
      wrong:
        - fr: En occitan
          en: Occitan
        - fr: En français
          en: French
