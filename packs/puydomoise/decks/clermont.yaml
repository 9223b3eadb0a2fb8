clermont_01:
  name:
    fr: Un bonhomme tout rond
    en: A well-rounded fellow
  commune: Clermont-Ferrand
  info:
    fr: >-
      En 1891, les frères André et Édouard Michelin lancent un pneu de vélo démontable, bien plus rapide à réparer.
      Quelques années plus tard, une pile de pneus leur fait penser à un corps auquel il ne manque que les bras. Ainsi
      naît Bibendum, qui paraît sur une affiche en 1898. S’il est blanc, c’est que les pneus de l’époque étaient
      clairs.
    en: >-
      In 1891 the brothers André and Édouard Michelin launched a detachable bicycle tyre that was far quicker to mend.
      A few years later, a stack of tyres struck them as a body that only needed arms. So began Bibendum, the Michelin
      Man, who appeared on a poster in 1898. He is white because tyres were pale in those days.
  challenge:
    kind: drawing
    prompt:
      fr: "Les yeux fermés, dessine Bibendum sur un vélo."
      en: "With your eyes shut, draw the Michelin Man on a bicycle."
    answer:
      fr: "On reconnaît un personnage fait d’anneaux empilés, et deux roues."
      en: "A recognisable figure made of stacked rings, and two wheels."
    timed: true
    junior:
      line:
        fr: Garde les yeux ouverts et prends ton temps.
        en: Keep your eyes open and take your time.
      prompt:
        fr: Dessine Bibendum sur un vélo.
        en: Draw the Michelin Man on a bicycle.
      timed: false

clermont_02:
  name:
    fr: Le poids de l’air
    en: The weight of the air
  commune: Orcines
  info:
    fr: >-
      Blaise Pascal, né à Clermont en 1623, veut prouver que l’air pèse. En 1648, à sa demande, son beau-frère Florin
      Périer gravit le puy de Dôme avec un tube de verre et du mercure. Plus l’air appuie fort, plus ce métal liquide
      se tient haut dans le tube. L’expérience réussit, et l’unité de pression s’appelle aujourd’hui le pascal.
    en: >-
      Blaise Pascal, born in Clermont in 1623, wanted to prove that air has weight. In 1648, at his request, his
      brother-in-law Florin Périer climbed the Puy de Dôme with a glass tube and some mercury. The harder the air
      presses, the higher this liquid metal stands in the tube. The experiment worked, and the unit of pressure is now
      called the pascal.
  challenge:
    kind: choice
    prompt:
      fr: "Au sommet, qu’a fait le mercure dans le tube ?"
      en: What did the mercury in the tube do at the summit?
    answer:
      fr: Il a baissé
      en: It dropped
    wrong:
      - fr: Il est monté
        en: It rose
      - fr: Il n’a pas bougé
        en: It stayed put
      - fr: Il a gelé
        en: It froze solid
    junior:
      line:
        fr: "Là-haut, il reste moins d’air au-dessus de ta tête pour appuyer."
        en: "Up there, there is less air above your head to do the pressing."
      wrong:
        - fr: Il est monté
          en: It rose

clermont_03:
  name:
    fr: César recule
    en: Caesar falls back
  commune: La Roche-Blanche
  info:
    fr: >-
      Sur le plateau de Gergovie se dressait une ville fortifiée des Arvernes, le peuple gaulois qui a donné son nom à
      l’Auvergne. En 52 avant Jésus-Christ, Vercingétorix y repousse les légions de Jules César. Le Romain avoue
      lui-même avoir perdu près de 700 soldats. Il prendra sa revanche la même année, à Alésia.
    en: >-
      On the Gergovie plateau stood a stronghold of the Arverni, the Gaulish people who gave Auvergne its name. Here,
      in 52 BC, Vercingetorix drove back Julius Caesar’s legions. Caesar himself admitted losing nearly 700 men. He
      had his revenge later that year, at Alesia.
  challenge:
    kind: perform
    prompt:
      fr: >-
        Tu es Vercingétorix ! Encourage tes guerriers avant la bataille, sans rire, en nommant ton peuple, ta ville et
        le général ennemi.
      en: >-
        You are Vercingetorix! Rouse your warriors before the battle, without laughing, and name your people, your
        stronghold and the enemy general.
    answer:
      fr: "Un discours sans rire, qui cite les Arvernes, Gergovie et César."
      en: "A straight-faced speech naming the Arverni, Gergovie (Gergovia) and Caesar."
    timed: true
    junior:
      line:
        fr: "Un seul nom suffit, et tu as le droit de rire."
        en: "One name will do, and you are allowed to laugh."
      prompt:
        fr: "Tu es Vercingétorix ! Encourage tes guerriers, nomme le général ennemi et pousse un cri de victoire."
        en: "You are Vercingetorix! Cheer on your warriors, name the enemy general and give a victory cry."
      answer:
        fr: "Un encouragement, le nom de César et un cri de victoire."
        en: "Some rousing words, Caesar’s name and a victory cry."

clermont_04:
  name:
    fr: Rose et piquant
    en: Pink and pungent
  commune: Billom
  info:
    fr: >-
      Derrière ses maisons à pans de bois, Billom cache un passé de ville d’étudiants : les jésuites y ouvrirent en
      1556 leur premier collège de France. Mais sa vedette pousse dans les champs. C’est un bulbe rose, au parfum
      puissant, que l’on fait sécher, que l’on tresse et que l’on fête lors d’une foire, au mois d’août.
    en: >-
      Behind its half-timbered houses, Billom hides a past as a student town: in 1556 the Jesuits opened their first
      college in France here. But its real star grows in the fields. It is a pink bulb with a powerful smell, which is
      dried, plaited and honoured with a fair in August.
  challenge:
    kind: text
    prompt:
      fr: "La spécialité de Billom a une tête, mais pas de cheveux, et se partage en gousses. Qu’est-ce que c’est ?"
      en: "Billom’s speciality has a head but no hair, and splits into cloves. What is it?"
    answer:
      fr: Ail
      en: Garlic
    accept:
      - fr: Ail rose
        en: Pink garlic
      - fr: Ail de Billom
        en: Billom garlic
      - fr: Ail rose de Billom
        en: Billom pink garlic
      - fr: Ail d’Auvergne
        en: Auvergne garlic
      - fr: Tête d’ail
        en: Head of garlic
      - fr: Gousse d’ail
        en: Garlic bulb
    reader: true
    junior:
      line:
        fr: On raconte que les vampires en ont horreur.
        en: Vampires are said to loathe it.

clermont_05:
  name:
    fr: La grande dame noire
    en: The great black lady
  commune: Clermont-Ferrand
  info:
    fr: >-
      On la reconnaît de très loin : la cathédrale de Clermont est noire ! Elle n’est pas sale, mais bâtie en lave de
      Volvic, une pierre si solide qu’elle permet des piliers très fins. Le chantier s’ouvre en 1248. Les deux
      flèches, dessinées par Viollet-le-Duc, n’arrivent que six siècles plus tard.
    en: >-
      You can pick it out from miles away: Clermont’s cathedral is black! It is not dirty, but built of Volvic lava, a
      stone so strong that the pillars can be very slender. Work began in 1248. The twin spires, designed by
      Viollet-le-Duc, did not arrive until six centuries later.
  challenge:
    kind: anagram
    prompt:
      fr: "Monstre de pierre perché sur une cathédrale, je crache la pluie loin des murs."
      en: "I am a stone monster perched on a cathedral, and I spit the rain clear of the walls."
    answer:
      fr: Gargouille
      en: Gargoyle
    timed: true
    collective: true
    junior:
      line:
        fr: "Pour toi, un autre mot, un peu plus facile."
        en: "You get a different word, a slightly easier one."
      prompt:
        fr: "Pointue, je coiffe une tour de la cathédrale."
        en: I am the pointed top of a cathedral tower.
      answer:
        fr: Flèche
        en: Spire

clermont_06:
  name:
    fr: Un lac né du feu
    en: A lake born of fire
  commune: Aydat
  info:
    fr: >-
      Il y a plus de 8 000 ans, les puys de la Vache et de Lassolas entrent en éruption. Leur lave file sur des
      kilomètres, jusque dans la vallée où coule une petite rivière, la Veyre. En durcissant, elle forme une
      « cheire », un chaos de rochers aujourd’hui boisé. Sans cette éruption, personne ne ferait de voile sur le lac
      d’Aydat !
    en: >-
      More than 8,000 years ago, the Puy de la Vache and the Puy de Lassolas erupted. Their lava ran for miles, into
      the valley of a little river called the Veyre. It hardened into a “cheire”, a jumble of rocks now covered in
      woods. Without that eruption, nobody would be sailing on Lake Aydat!
  challenge:
    kind: choice
    prompt:
      fr: Comment le lac d’Aydat s’est-il formé ?
      en: How was Lake Aydat formed?
    answer:
      fr: La lave a barré la Veyre
      en: Lava dammed the Veyre
    wrong:
      - fr: La pluie a rempli un cratère
        en: Rain filled up a crater
      - fr: Un glacier a creusé le sol
        en: A glacier dug a hollow
      - fr: Une grotte s’est effondrée
        en: The roof of a cave fell in
    junior:
      line:
        fr: "Pense au travail des castors, et choisis entre deux idées."
        en: "Think of what beavers do, then pick one of two ideas."
      wrong:
        - fr: La pluie a rempli un cratère
          en: Rain filled up a crater

clermont_07:
  name:
    fr: Prendre les eaux
    en: Taking the waters
  commune: Royat
  info:
    fr: >-
      Les Gallo-Romains se baignaient déjà dans les eaux tièdes et pétillantes de Royat. En 1862, Napoléon III y vient
      avec l’impératrice Eugénie, et la station devient à la mode. Grands hôtels, villas et casino poussent dans la
      vallée de la Tiretaine. On y accourt bientôt de toute l’Europe, notamment pour soigner son cœur et ses artères.
    en: >-
      The Gallo-Romans were already bathing in Royat’s warm, fizzy waters. In 1862 Napoleon III came with the Empress
      Eugénie, and the spa became fashionable. Grand hotels, villas and a casino sprang up in the Tiretaine valley.
      Visitors soon flocked from all over Europe, many to have their hearts and arteries treated.
  challenge:
    kind: memory
    prompt:
      fr: Une source de Royat porte le prénom de l’impératrice venue en 1862. Lequel ?
      en: A spring at Royat bears the first name of the empress who visited in 1862. What is it?
    answer: Eugénie
    accept:
      - fr: Impératrice Eugénie
        en: Empress Eugénie
      - Eugénie de Montijo
      - fr: Source Eugénie
        en: Eugénie spring
    reader: true
    junior:
      line:
        fr: "Voici trois impératrices : retrouve celle que tu as entendue."
        en: "Here are three empresses: find the one you heard about."
      kind: choice
      prompt:
        fr: Qui est venue à Royat avec Napoléon III ?
        en: Who came to Royat with Napoleon III?
      answer: Eugénie
      wrong:
        - Joséphine
        - Marie-Louise

clermont_08:
  name:
    fr: Jaune et bleu
    en: Yellow and blue
  commune: Clermont-Ferrand
  info:
    fr: >-
      Fondée en 1911 pour le personnel de Michelin, l’ASM fait vibrer Clermont les jours de rugby. Ses supporters sont
      patients : les « Jaunards » ont perdu dix finales du championnat de France avant de soulever enfin le bouclier
      de Brennus, en 2010. Au rugby, un essai vaut cinq points, sa transformation deux et une pénalité trois.
    en: >-
      Founded in 1911 for Michelin’s staff, ASM sets Clermont roaring on rugby days. Its fans are patient: the team in
      yellow lost ten French championship finals before at last lifting the Brennus Shield in 2010. In rugby a try is
      worth five points, its conversion two and a penalty three.
  challenge:
    kind: number
    prompt:
      fr: >-
        Imagine : l’ASM marque trois essais, en transforme deux et réussit quatre pénalités. Combien de points cela
        fait-il ?
      en: "Suppose ASM score three tries, convert two of them and kick four penalties. How many points is that?"
    answer: 31
    tolerance: 0
    timed: true
    collective: true
    junior:
      line:
        fr: "Pas de sablier pour toi : additionne 15, 4 et 12."
        en: "No hourglass for you: add up 15, 4 and 12."
      timed: false

clermont_09:
  name:
    fr: Les sapinières de l’Allier
    en: The fir boats of the Allier
  commune: Pont-du-Château
  info:
    fr: >-
      Avant le chemin de fer, Pont-du-Château était le grand port de la région de Clermont. Quand l’Allier était assez
      haut, les mariniers partaient vers Paris avec du charbon, du vin ou de la pierre de Volvic. Leurs sapinières, de
      légers bateaux en planches de sapin, n’étaient pas faites pour remonter le courant : les hommes rentraient
      souvent à pied.
    en: >-
      Before the railway, Pont-du-Château was the main port for the Clermont area. When the Allier ran high enough,
      boatmen set off for Paris with coal, wine or Volvic stone. Their “sapinières”, light boats made of fir planks,
      were not built to go back upstream, so the men often walked home.
  challenge:
    kind: choice
    prompt:
      fr: Que devenaient la plupart des sapinières à la fin du voyage ?
      en: What became of most of these boats at the end of the journey?
    answer:
      fr: On les démontait pour leur bois
      en: They were broken up for timber
    wrong:
      - fr: On les coulait dans la Seine
        en: They were sunk in the Seine
      - fr: Des bœufs les ramenaient
        en: Oxen towed them home
      - fr: Elles partaient pêcher en mer
        en: They went fishing out at sea
    reader: true
    junior:
      line:
        fr: Les mariniers n’aimaient pas le gaspillage. Deux réponses ont pris l’eau !
        en: Boatmen hated waste. Two of the answers have been thrown overboard!
      wrong:
        - fr: On les coulait dans la Seine
          en: They were sunk in the Seine

clermont_10:
  name:
    fr: La cité des lavandières
    en: The washerwomen’s village
  commune: Nohanent
  info:
    fr: >-
      Qui lavait les draps des bourgeois de Clermont et des curistes de Royat ? Bien souvent, les femmes de Nohanent,
      dont les lavoirs recevaient l’eau claire de la source Saint-Martial. Il fallait charrier le linge en brouette,
      le savonner, le battre, le rincer, le tordre, puis l’étendre. La machine à laver a mis fin à ce rude métier.
    en: >-
      Who washed the sheets of Clermont’s well-to-do and of the visitors to Royat spa? Very often the women of
      Nohanent, whose wash-houses were fed by the clear Saint-Martial spring. The linen had to be wheeled in barrows,
      soaped, beaten, rinsed, wrung and hung out. The washing machine put an end to this hard trade.
  challenge:
    kind: mime
    prompt:
      fr: "Sans un mot, fais deviner ce moment de la journée d’une lavandière."
      en: "Without a word, act out this moment in a washerwoman’s day."
    secret:
      fr: Étendre un drap en plein vent
      en: Hanging out a sheet in a high wind
    answer:
      fr: Quelqu’un devine le linge que l’on étend et le vent.
      en: Somebody guesses both hanging out the washing and the wind.
    timed: true
    junior:
      line:
        fr: "Tu peux ajouter des bruits, et le sablier reste couché."
        en: "You may add noises, and the hourglass stays on its side."
      timed: false

clermont_11:
  name:
    fr: Du cep au tonneau
    en: From vine to barrel
  commune: Châteaugay
  info:
    fr: >-
      Le donjon de Châteaugay, bâti en lave à la fin du XIVe siècle, veille sur un vignoble des côtes-d’auvergne où
      règne le gamay. Le vigneron taille ses ceps en hiver ; au printemps, les bourgeons s’ouvrent, puis viennent de
      minuscules fleurs. Au XIXe siècle, la vigne couvrait les coteaux du département, avant d’être ravagée par un
      insecte, le phylloxéra.
    en: >-
      Châteaugay’s keep, built of lava in the late 14th century, watches over Côtes d’Auvergne vineyards where the
      Gamay grape is king. Growers prune in winter; in spring the buds open, and tiny flowers follow. In the 19th
      century vines covered the hillsides of the département, until an insect called phylloxera laid them waste.
  challenge:
    kind: order
    prompt:
      fr: "Range ces étapes dans l’ordre, de janvier à l’automne."
      en: "Put these stages in order, from January to autumn."
    items:
      - fr: La taille
        en: Pruning
      - fr: L’ouverture des bourgeons
        en: Buds opening
      - fr: La floraison
        en: Flowering
      - fr: Les vendanges
        en: The grape harvest
      - fr: La fermentation
        en: Fermentation
    timed: true
    junior:
      line:
        fr: "Trois étapes seulement : suis les saisons."
        en: "Only three stages: follow the seasons."
      items:
        - fr: Le vigneron taille
          en: The grower prunes
        - fr: La vigne fleurit
          en: The vines flower
        - fr: On cueille le raisin
          en: The grapes are picked

clermont_12:
  name:
    fr: Cinq sœurs romanes
    en: Five Romanesque sisters
  commune: Saint-Saturnin
  info:
    fr: >-
      Un château, une fontaine Renaissance et des ruelles perchées au-dessus de la Monne : Saint-Saturnin a tout pour
      plaire aux peintres. Son église du XIIe siècle est la plus petite des cinq églises romanes dites « majeures » de
      Basse-Auvergne. Ses grandes sœurs se trouvent à Issoire, à Orcival, à Saint-Nectaire et à Clermont, avec
      Notre-Dame-du-Port.
    en: >-
      With a castle, a Renaissance fountain and lanes perched above the River Monne, Saint-Saturnin is a painter’s
      delight. Its 12th-century church is the smallest of the five “major” Romanesque churches of Lower Auvergne. Its
      big sisters stand at Issoire, Orcival, Saint-Nectaire and Clermont, home of Notre-Dame-du-Port.
  challenge:
    kind: list
    prompt:
      fr: "À part Saint-Saturnin, cite trois communes qui possèdent une de ces églises majeures."
      en: "Apart from Saint-Saturnin, name three towns or villages that have one of these major churches."
    items:
      - Issoire / Saint-Austremoine
      - Orcival / Notre-Dame d’Orcival
      - Saint-Nectaire
      - Clermont-Ferrand / Clermont / Notre-Dame-du-Port
    need: 3
    timed: true
    reader: true
    junior:
      line:
        fr: Deux suffisent. L’une porte un nom de fromage !
        en: Two will do. One shares its name with a cheese!
      prompt:
        fr: "À part Saint-Saturnin, cite deux communes qui possèdent une de ces églises."
        en: "Apart from Saint-Saturnin, name two places that have one of these churches."
      need: 2

clermont_13:
  name:
    fr: Le pari des aviateurs
    en: The airmen’s wager
  commune: Orcines
  info:
    fr: >-
      En 1908, les frères Michelin promettent 100 000 francs à qui volera de Paris au sommet du puy de Dôme, avec un
      passager, en moins de six heures. Les journaux se moquent : les avions savent à peine décoller ! Pourtant, le 7
      mars 1911, Eugène Renaux et Albert Senouque contournent la cathédrale de Clermont et se posent là-haut, après
      cinq heures et dix minutes environ.
    en: >-
      In 1908 the Michelin brothers offered 100,000 francs to anyone who could fly from Paris to the top of the Puy de
      Dôme, with a passenger, in under six hours. The papers scoffed: aeroplanes could barely take off! Yet on 7 March
      1911 Eugène Renaux and Albert Senouque rounded Clermont cathedral and landed on the summit, after about five
      hours and ten minutes.
  challenge:
    kind: number
    prompt:
      fr: Combien de minutes d’avance Renaux avait-il sur la limite fixée par les frères Michelin ?
      en: How many minutes did Renaux have to spare within the Michelin brothers’ time limit?
    answer: 50
    tolerance: 1
    timed: true
    reader: true
    junior:
      line:
        fr: "Compte de 5 h 10 jusqu’à 6 h, sans te presser."
        en: Count on from ten past five to six o’clock. There is no hurry.
      tolerance: 5
      timed: false

clermont_14:
  name:
    fr: Un papier qui vaut cher
    en: Paper worth a fortune
  commune: Vic-le-Comte
  info:
    fr: >-
      Ancienne capitale du comté d’Auvergne, Vic-le-Comte garde une Sainte-Chapelle aux vitraux éclatants. Au bord de
      l’Allier, à Longues, la Banque de France a installé une papeterie dans les années 1920. On y fabrique le papier
      des billets, à base de coton. En variant son épaisseur, on y cache un filigrane, qui complique la vie des
      faussaires.
    en: >-
      Once the capital of the County of Auvergne, Vic-le-Comte still has a Sainte-Chapelle with glowing stained glass.
      At Longues, beside the Allier, the Bank of France set up a paper mill in the 1920s. It makes banknote paper out
      of cotton. By varying the thickness, the papermakers hide a watermark in it, which makes life hard for forgers.
  challenge:
    kind: text
    prompt:
      fr: >-
        Tu lèves un billet vers la lumière : un portrait apparaît dans la partie blanche, sans aucune encre. Comment
        s’appelle cette image ?
      en: >-
        Hold a banknote up to the light and a portrait appears in the blank part, without any ink. What is this
        picture called?
    answer:
      fr: Filigrane
      en: Watermark
    reader: true
    junior:
      line:
        fr: "Ta question est différente : pense à ton tee-shirt."
        en: "You have a different question: think of your T-shirt."
      kind: choice
      prompt:
        fr: Avec quoi fabrique-t-on le papier des billets ?
        en: What is banknote paper made from?
      answer:
        fr: Du coton
        en: Cotton
      wrong:
        - fr: De la paille
          en: Wheat straw
        - fr: Du riz
          en: Rice

clermont_15:
  name:
    fr: Le festin des Arvernes
    en: The feast of the Arverni
  commune: Corent
  info:
    fr: >-
      Sous les champs du plateau de Corent dormait une grande ville gauloise, peut-être la capitale des Arvernes avant
      Gergovie. Les archéologues y ont dégagé des rues, des ateliers et un sanctuaire où l’on donnait d’énormes
      banquets. Ils y ont trouvé des monnaies, des bijoux, des os de moutons et des tonnes de débris d’amphores : le
      vin venait d’Italie !
    en: >-
      Beneath the fields of the Corent plateau slept a great Gaulish town, perhaps the capital of the Arverni before
      Gergovia. Archaeologists have uncovered streets, workshops and a sanctuary where huge banquets were held. They
      have found coins, jewellery, sheep bones and tonnes of broken amphorae: the wine came from Italy!
  challenge:
    kind: drawing
    prompt:
      fr: "Fais deviner cette trouvaille d’archéologue en la dessinant d’un seul trait, sans lever le crayon."
      en: "Get the others to guess this archaeologist’s find by drawing it in one line, without lifting your pencil."
    secret:
      fr: Une amphore (grand vase allongé à deux anses)
      en: An amphora (a tall jar with two handles)
    answer:
      fr: Quelqu’un dit « amphore » ou « jarre ».
      en: Somebody says “amphora” or “jar”.
    timed: true
    junior:
      line:
        fr: Lève le crayon autant que tu veux.
        en: Lift your pencil as often as you like.
      prompt:
        fr: Dessine cette trouvaille d’archéologue pour la faire deviner.
        en: Draw this archaeologist’s find for the others to guess.

clermont_16:
  name:
    fr: La fontaine de Saint-Alyre
    en: The Saint-Alyre spring
  commune: Clermont-Ferrand
  info:
    fr: >-
      Dans le quartier Saint-Alyre jaillit une eau chargée de minéraux, dissous pendant son voyage sous terre. À l’air
      libre, elle perd son gaz et laisse une croûte claire sur tout ce qu’elle mouille, un peu comme le tartre dans
      une bouilloire. Elle a ainsi bâti toute seule un pont de pierre ! Des artisans ont appris à lui confier des
      objets et des moules, pour en tirer des œuvres d’art.
    en: >-
      In the Saint-Alyre quarter rises a spring full of minerals, dissolved on its journey underground. In the open
      air the water loses its gas and leaves a pale crust on all it touches, rather like the scale in a kettle. It has
      even built a stone bridge all by itself! Craftspeople learnt to leave objects and moulds in it, to make works of
      art.
  challenge:
    kind: choice
    prompt:
      fr: Un objet laissé des mois sous cette eau semble changé en pierre. De quoi est-il recouvert ?
      en: An object left under this water for months seems turned to stone. What is it coated in?
    answer:
      fr: De calcaire
      en: Limestone
    wrong:
      - fr: De basalte
        en: Basalt
      - fr: De granite
        en: Granite
      - fr: De pierre ponce
        en: Pumice stone
    junior:
      line:
        fr: La même matière blanche encrasse parfois les robinets.
        en: The same white stuff sometimes furs up the taps.
      wrong:
        - fr: De basalte
          en: Basalt

clermont_17:
  name:
    fr: La mode d’il y a 1 800 ans
    en: "Fashion 1,800 years ago"
  commune: Les Martres-de-Veyre
  info:
    fr: >-
      D’ordinaire, les tissus enfouis dans la terre disparaissent vite. Quelle surprise, au XIXe siècle, quand on
      ouvre des tombes gallo-romaines aux Martres-de-Veyre ! On y découvre une tunique de laine entière, des
      chaussures de cuir, des paniers et même des cheveux. Ces trésors fragiles ont été confiés au musée Bargoin, à
      Clermont.
    en: >-
      Cloth buried in the ground usually rots away quickly. Imagine the surprise when Gallo-Roman graves were opened
      at Les Martres-de-Veyre in the 19th century! Inside were a complete woollen tunic, leather shoes, baskets and
      even hair. These fragile treasures were entrusted to the Bargoin Museum in Clermont.
  challenge:
    kind: memory
    prompt:
      fr: En quelle matière la célèbre tunique a-t-elle été tissée ?
      en: What was the famous tunic woven from?
    answer:
      fr: Laine
      en: Wool
    accept:
      - fr: En laine
        en: Woollen
      - fr: Laine de mouton
        en: Sheep’s wool
    wrong:
      - fr: Lin
        en: Linen
    collective: true
    reader: true
    junior:
      line:
        fr: Un animal de la ferme l’a portée avant les Gallo-Romains.
        en: A farm animal wore it before the Gallo-Romans did.

clermont_18:
  name:
    fr: Des volcans à la file
    en: Volcanoes in a row
  commune: Orcines
  info:
    fr: >-
      Avec son cratère rond, profond de près de cent mètres, le Pariou ressemble au volcan des dessins d’enfants. Des
      marches de bois protègent ses pentes fragiles des pas des randonneurs. D’en haut, on voit s’aligner la chaîne
      des Puys : plusieurs dizaines de volcans, mais moins de cent. Elle est inscrite au patrimoine mondial depuis
      2018, avec la faille de Limagne.
    en: >-
      With its round crater, nearly a hundred metres deep, the Pariou looks like the volcano in a child’s drawing.
      Wooden steps protect its fragile slopes from walkers’ boots. From the top you see the Chaîne des Puys lined up:
      several dozen volcanoes, though fewer than a hundred. With the Limagne fault, it has been a World Heritage Site
      since 2018.
  challenge:
    kind: number
    prompt:
      fr: "Combien de volcans la chaîne des Puys compte-t-elle, environ ?"
      en: Roughly how many volcanoes are there in the Chaîne des Puys?
    answer: 80
    tolerance: 8
    collective: true
    junior:
      line:
        fr: "Un seul volcan te suffit : celui de tes dessins."
        en: "One volcano is enough for you: the one that you draw."
      kind: choice
      prompt:
        fr: Comment s’appelle le grand creux rond, en haut d’un volcan ?
        en: What is the big round hollow at the top of a volcano called?
      answer:
        fr: Le cratère
        en: The crater
      wrong:
        - fr: La grotte
          en: The cave
        - fr: La cheminée de fée
          en: The fairy chimney

clermont_19:
  name:
    fr: "Petits films, grand festival"
    en: "Short films, big festival"
  commune: Clermont-Ferrand
  info:
    fr: >-
      Chaque hiver, de longues files d’attente se forment devant les salles de Clermont : c’est le Festival du court
      métrage, l’un des plus grands du monde. Il est né autour de 1980 de la passion d’un ciné-club d’étudiants. En
      une seule séance, on peut rire, frissonner, puis voir un dessin animé. Ses prix portent un nom bien auvergnat :
      les Vercingétorix.
    en: >-
      Every winter long queues form outside Clermont’s cinemas for the Short Film Festival, one of the biggest in the
      world. It grew out of a student film club around 1980. In a single showing you may laugh, shiver and then watch
      a cartoon. Its trophies have a thoroughly local name: each is called a Vercingétorix.
  challenge:
    kind: mime
    prompt:
      fr: La lumière s’éteint… Joue cette scène de festival comme dans un film muet.
      en: The lights go down… Play this festival scene as if in a silent film.
    secret:
      fr: Un spectateur qui regarde un film qui fait peur
      en: Someone watching a scary film
    answer:
      fr: "Les autres trouvent le film et la peur, avec leurs propres mots."
      en: "The others get both the film and the fright, in their own words."
    timed: true
    junior:
      line:
        fr: "Avant de commencer, tu peux dire où se passe la scène."
        en: "Before you start, you may say where the scene takes place."

clermont_20:
  name:
    fr: La Grotte aux fées
    en: The Fairies’ Grotto
  commune: Cournols
  info:
    fr: >-
      Au-dessus des gorges de la Monne, de gros blocs de granite forment une sorte de couloir. Son surnom de légende,
      la Grotte aux fées, ne doit pas nous tromper : ce dolmen est une tombe, bâtie par des paysans du Néolithique,
      bien avant les Gaulois. Sans grue ni moteur, ils savaient déplacer d’énormes pierres, et aussi en dresser vers
      le ciel.
    en: >-
      Above the Monne gorge, great blocks of granite form a kind of passage. Do not be fooled by its legendary
      nickname, the Fairies’ Grotto: this dolmen is a tomb, built by Neolithic farmers long before the Gauls. With no
      cranes or engines, they could move enormous stones, and stand them on end too.
  challenge:
    kind: text
    prompt:
      fr: Un dolmen ressemble à une table. Quel mot venu du breton désigne une grande pierre dressée toute seule ?
      en: "A dolmen looks like a table. Which word, borrowed from Breton, means a single tall standing stone?"
    answer: Menhir
    accept:
      - Peulven
    timed: true
    reader: true
    junior:
      line:
        fr: Obélix en porte toujours un sur le dos.
        en: Obelix always carries one on his back.
      timed: false

clermont_21:
  name:
    fr: Le grand huit des pilotes
    en: A roller coaster for racers
  commune: Saint-Genès-Champanelle
  info:
    fr: >-
      Ouvert en 1958, le circuit de Charade serpentait sur huit kilomètres autour d’anciens volcans, avec une
      cinquantaine de virages. La Formule 1 y a disputé quatre Grands Prix de France entre 1965 et 1972. Les pilotes
      admiraient le tracé, mais se méfiaient des bas-côtés, semés de ce que les éruptions avaient laissé. La piste
      actuelle est deux fois plus courte.
    en: >-
      Opened in 1958, the Charade circuit wound for eight kilometres round old volcanoes, through some fifty bends. It
      hosted the Formula One French Grand Prix four times between 1965 and 1972. Drivers admired the course but were
      wary of its verges, strewn with what the eruptions had left behind. Today’s track is half as long.
  challenge:
    kind: choice
    prompt:
      fr: Qu’est-ce qui a gâché la course de plusieurs pilotes au Grand Prix de 1972 ?
      en: What spoilt the race for several drivers in the 1972 Grand Prix?
    answer:
      fr: Des cailloux coupants
      en: Sharp little stones
    wrong:
      - fr: Des vaches sur la piste
        en: Cows on the track
      - fr: Des fumées de soufre
        en: Clouds of sulphur fumes
      - fr: Une averse de neige
        en: A fall of snow
    junior:
      line:
        fr: Demande-toi ce que les pneus détestent.
        en: Ask yourself what tyres hate most.
      wrong:
        - fr: Des vaches sur la piste
          en: Cows on the track

clermont_22:
  name:
    fr: "Une ville, plusieurs noms"
    en: "One city, many names"
  commune: Clermont-Ferrand
  info:
    fr: >-
      Le géographe grec Strabon appelle Nemossos la capitale des Arvernes. Sous les Romains, leur grande ville devient
      Augustonemetum, en l’honneur de l’empereur Auguste. Au Moyen Âge, on dit Clermont, et la cité de l’évêque se
      chamaille avec sa voisine Montferrand, fondée par les comtes. Il faudra deux édits royaux, en 1630 et en 1731,
      pour marier les rivales.
    en: >-
      The Greek geographer Strabo called the capital of the Arverni Nemossos. Under the Romans their chief town was
      Augustonemetum, in honour of the Emperor Augustus. In the Middle Ages it was Clermont, the bishop’s city,
      forever squabbling with nearby Montferrand, founded by the counts. It took two royal edicts, in 1630 and 1731,
      to marry the rivals.
  challenge:
    kind: order
    prompt:
      fr: "Classe ces noms de la capitale auvergnate, du plus ancien au plus récent."
      en: Sort these names for the capital of Auvergne from oldest to newest.
    items:
      - Nemossos
      - Augustonemetum
      - Clermont
      - Clermont-Ferrand
    timed: true
    collective: true
    junior:
      line:
        fr: "Un nom de moins à ranger : commence chez les Romains."
        en: "One name fewer to sort: start with the Romans."
      items:
        - Augustonemetum
        - Clermont
        - Clermont-Ferrand

clermont_23:
  name:
    fr: Les secrets de la source
    en: Secrets of the spring
  commune: Chamalières
  info:
    fr: >-
      En 1968, un chantier de Chamalières révèle des milliers de sculptures en bois, conservées dans la boue de la
      source des Roches. Elles ont près de 2 000 ans et représentent des personnages, mais aussi des jambes, des bras
      ou des yeux. Les Gallo-Romains prêtaient à cette eau des pouvoirs divins. On y a même trouvé une tablette de
      plomb écrite en gaulois.
    en: >-
      In 1968 building work in Chamalières revealed thousands of wooden carvings, preserved in the mud of the Source
      des Roches. Nearly 2,000 years old, they show whole people, but also legs, arms and eyes. The Gallo-Romans
      believed this spring had divine powers. A lead tablet written in Gaulish was found there too.
  challenge:
    kind: choice
    prompt:
      fr: Pourquoi déposait-on une jambe en bois sculpté près de cette source ?
      en: Why would someone leave a carved wooden leg at this spring?
    answer:
      fr: Pour demander à guérir
      en: To ask for a cure
    wrong:
      - fr: Pour guider les pèlerins
        en: To show pilgrims the way
      - fr: Pour mesurer la profondeur
        en: To measure the depth
      - fr: Pour éloigner les loups
        en: To keep wolves away
    junior:
      line:
        fr: "Imagine que tu as très mal au genou, il y a 2 000 ans."
        en: "Imagine having a very sore knee 2,000 years ago."
      wrong:
        - fr: Pour guider les pèlerins
          en: To show pilgrims the way

clermont_24:
  name:
    fr: Douceurs en bassine
    en: Sweets from a copper pan
  commune: Clermont-Ferrand
  info:
    fr: >-
      Bien avant de sentir le caoutchouc, Clermont sentait le sucre chaud ! Les « pâtes d’Auvergne » étaient déjà
      réputées sous l’Ancien Régime, surtout celles d’abricot. Vergers et jardins des environs donnaient aussi pommes,
      poires, coings, cerises et fraises. Les confiseurs cuisent la pulpe avec du sucre, la laissent prendre, puis la
      découpent : voilà des pâtes de fruits.
    en: >-
      Long before it smelt of rubber, Clermont smelt of hot sugar! Auvergne’s fruit jellies were famous even before
      the Revolution, the apricot ones above all. Nearby orchards and gardens also gave apples, pears, quinces,
      cherries and strawberries. Confectioners cook the pulp with sugar, leave it to set and cut it into pieces.
  challenge:
    kind: list
    prompt:
      fr: "Remplis la bassine du confiseur : retrouve cinq des six fruits cités."
      en: "Fill the confectioner’s pan: name five of the six fruits mentioned."
    items:
      - fr: Abricot / Abricots
        en: Apricot / Apricots
      - fr: Pomme / Pommes
        en: Apple / Apples
      - fr: Poire / Poires
        en: Pear / Pears
      - fr: Coing / Coings
        en: Quince / Quinces
      - fr: Cerise / Cerises
        en: Cherry / Cherries
      - fr: Fraise / Fraises
        en: Strawberry / Strawberries
    need: 5
    timed: true
    collective: true
    reader: true
    junior:
      line:
        fr: Ta bassine est plus petite.
        en: Your pan is a smaller one.
      prompt:
        fr: Retrouve trois des six fruits cités.
        en: Name three of the six fruits mentioned.
      need: 3

clermont_25:
  name:
    fr: "Fini, la gadoue !"
    en: No more mud!
  commune: Aulnat
  info:
    fr: >-
      Pendant la Première Guerre mondiale, Michelin construit des avions Breguet. Mais sur le terrain d’Aulnat, dès
      qu’il pleut, leurs roues s’enfoncent dans la terre grasse de la Limagne. En 1916, on y aménage donc une piste en
      ciment, considérée comme la première piste en dur du monde. L’aéroport de Clermont est toujours là.
    en: >-
      During the First World War, Michelin built Breguet aeroplanes. But whenever it rained on the airfield at Aulnat,
      their wheels sank into the heavy soil of the Limagne. So in 1916 a cement strip was laid, regarded as the first
      hard runway in the world. Clermont’s airport is still there today.
  challenge:
    kind: memory
    prompt:
      fr: Dans la terre de quelle plaine les roues des avions s’enfonçaient-elles ?
      en: The aeroplanes’ wheels kept sinking into the soil of which plain?
    answer: Limagne
    accept:
      - fr: Plaine de Limagne
        en: Limagne plain
      - fr: Plaine de la Limagne
        en: Plain of Limagne
      - Grande Limagne
    reader: true
    junior:
      line:
        fr: "Trois noms sont sur la piste : un seul décolle."
        en: "Three names are on the runway: only one takes off."
      kind: choice
      prompt:
        fr: Dans quelle plaine se trouve le terrain d’Aulnat ?
        en: On which plain does Aulnat’s airfield lie?
      answer:
        fr: La Limagne
        en: The Limagne
      wrong:
        - fr: La Beauce
          en: The Beauce
        - fr: La Brie
          en: The Brie

clermont_26:
  name:
    fr: Un temple dans les nuages
    en: A temple in the clouds
  commune: Orcines
  info:
    fr: >-
      Au IIe siècle, les pèlerins grimpaient au sommet du puy de Dôme, à plus de 1 400 mètres, pour prier dans un
      immense temple. Ils y honoraient le messager des dieux romains, protecteur des voyageurs et des marchands. Les
      ruines ont resurgi vers 1872, lors des travaux de l’observatoire météo. Une légende raconte que les sorcières se
      réunissaient sur ce sommet.
    en: >-
      In the 2nd century, pilgrims climbed to the top of the Puy de Dôme, more than 1,400 metres up, to pray in a huge
      temple. There they honoured the messenger of the Roman gods, protector of travellers and merchants. The ruins
      came to light around 1872, during work on the weather observatory. Legend has it that witches used to gather on
      this summit.
  challenge:
    kind: anagram
    prompt:
      fr: J’ai des ailes aux sandales et un temple sur le puy de Dôme. Qui suis-je ?
      en: I have wings on my sandals and a temple on the Puy de Dôme. Who am I?
    answer:
      fr: Mercure
      en: Mercury
    timed: true
    junior:
      line:
        fr: La planète la plus proche du Soleil porte son nom. Cherche sans sablier.
        en: The planet nearest the Sun is named after him. Work it out with no hourglass.
      timed: false
