thiers_01:
  name:
    fr: Le nez sur la meule
    en: Nose to the grindstone
  commune: Thiers
  info:
    fr: >-
      Drôle de position pour travailler ! À Thiers, les émouleurs se couchaient à plat ventre sur une planche pour
      donner leur tranchant aux lames, sur une meule entraînée par la Durolle. Ils restaient ainsi des heures, presque
      immobiles, dans des ateliers humides et glacés en hiver, appelés rouets.
    en: >-
      What a way to work! In Thiers, grinders put the edge on blades while lying face down on a plank, above a stone
      turned by the river Durolle. They stayed like that for hours, hardly moving, in damp workshops called rouets
      that were freezing in winter.
  challenge:
    kind: choice
    prompt:
      fr: L’émouleur dressait souvent un chien à l’accompagner au travail. Quel service l’animal lui rendait-il ?
      en: A grinder often trained a dog to come to work with him. What did the animal do for him?
    answer:
      fr: Il lui réchauffait les jambes
      en: It kept his legs warm
    wrong:
      - fr: Il faisait tourner la meule
        en: It turned the grindstone
      - fr: Il portait les lames au forgeron
        en: It took blades to the smith
      - fr: Il aboyait avant les crues
        en: It barked to warn of floods
    reader: true
    junior:
      line:
        fr: Deux réponses seulement pour toi. Imagine l’atelier en plein janvier.
        en: Only two answers for you. Picture the workshop in January.
      wrong:
        - fr: Il faisait tourner la meule
          en: It turned the grindstone

thiers_02:
  name:
    fr: La vaisselle de l’Empire
    en: Tableware for an empire
  commune: Lezoux
  info:
    fr: >-
      Au IIe siècle, Lezoux était l’un des plus grands centres de poterie du monde romain. Sa vaisselle rouge et
      brillante se vendait jusqu’en Grande-Bretagne et sur les bords du Danube. On l’appelle la sigillée, du latin
      sigillum, le sceau, car les potiers y imprimaient des décors et souvent leur nom.
    en: >-
      In the second century, Lezoux was one of the great pottery centres of the Roman world. Its glossy red tableware
      was sold as far away as Britain and the Danube. The French call it sigillée, from the Latin sigillum, a seal,
      because the potters stamped it with decorations and often with their names.
  challenge:
    kind: text
    prompt:
      fr: Quel savant fouille le sol avec soin et peut dater une villa romaine grâce à un simple tesson de Lezoux ?
      en: >-
        Which kind of expert digs carefully in the ground and can date a Roman villa from one broken piece of Lezoux
        pottery?
    answer:
      fr: archéologue
      en: archaeologist
    accept:
      - fr: céramologue
        en: ceramologist
      - fr: archéologues
        en: archeologist
    wrong:
      - fr: géologue
        en: geologist
      - fr: paléontologue
        en: palaeontologist
    timed: true
    junior:
      line:
        fr: "Pas de mot à écrire : choisis le bon métier."
        en: "No word to spell: just pick the right job."
      kind: choice
      prompt:
        fr: Qui fouille le sol pour retrouver les poteries des Romains ?
        en: Who digs in the ground to find Roman pottery?
      answer:
        fr: L’archéologue
        en: An archaeologist
      wrong:
        - fr: Le météorologue
          en: A weather forecaster
        - fr: Le vétérinaire
          en: A veterinary surgeon
      timed: false

thiers_03:
  name:
    fr: La recette des colporteurs
    en: The pedlars’ recipe
  commune: Arconsat
  info:
    fr: >-
      Les colporteurs d’Arconsat partaient très loin vendre couteaux, ciseaux et rubans. La tradition veut qu’ils
      aient rapporté de Grèce la recette de la saucisse de choux, que défend aujourd’hui une confrérie. C’était un
      plat économique : un tiers de porc seulement, pour deux tiers de chou.
    en: >-
      The pedlars of Arconsat travelled far and wide selling knives, scissors and ribbons. Tradition says they came
      back from Greece with the recipe for cabbage sausage, which now has its own guild. It was a thrifty dish: just
      one third pork to two thirds cabbage.
  challenge:
    kind: number
    prompt:
      fr: >-
        Le charcutier a 450 grammes de porc. Combien de grammes de saucisse obtiendra-t-il en tout, s’il suit la
        recette ?
      en: "The butcher has 450 grams of pork. How many grams of sausage will he make in all if he follows the recipe?"
    answer: 1350
    tolerance: 0
    timed: true
    junior:
      line:
        fr: "Ton calcul est plus simple, et le sablier reste couché."
        en: "Your sum is simpler, and there is no hourglass."
      prompt:
        fr: "Il faut deux fois plus de chou que de porc. Combien de grammes de chou pour 200 grammes de porc ?"
        en: "You need twice as much cabbage as pork. How many grams of cabbage go with 200 grams of pork?"
      answer: 400
      timed: false

thiers_04:
  name: Le Creux de l’Enfer
  commune: Thiers
  info:
    fr: >-
      Au fond des gorges de la Durolle, une usine se dresse au bord d’une cascade grondante. La légende dit que des
      fées vivaient sous la chute d’eau, bien avant qu’on y parle du diable. Les ouvriers de la coutellerie y ont
      longtemps peiné dans le vacarme ; depuis 1988, le Creux de l’Enfer est un centre d’art contemporain.
    en: >-
      Deep in the Durolle gorge, a factory stands beside a roaring waterfall. Legend has it that fairies lived beneath
      the falls, long before there was any talk of the devil. Cutlery workers toiled here in the din for many years;
      since 1988 the Creux de l’Enfer, or Hell’s Hollow, has been a contemporary art centre.
  challenge:
    kind: memory
    prompt:
      fr: "D’après la légende, quelles créatures habitaient les lieux en premier ?"
      en: "According to the legend, which creatures lived here first?"
    answer:
      fr: les fées
      en: fairies
    accept:
      - fr: fée
        en: fairy
      - fr: fadas
        en: faeries
    reader: true
    junior:
      line:
        fr: "Un indice : on en rencontre souvent dans les contes, une baguette à la main."
        en: "A clue: you often meet them in stories, wand in hand."

thiers_05:
  name:
    fr: La cité des bouteilles
    en: Bottle town
  commune: Puy-Guillaume
  info:
    fr: >-
      Il fallait des bouteilles pour expédier l’eau de Vichy : une verrerie ouvrit donc à Puy-Guillaume au début du
      XXe siècle. Pour faire du verre, on fond du sable, de la soude et du calcaire à environ 1 500 degrés. On y
      ajoute du calcin, c’est-à-dire du verre usagé et broyé, ce qui économise de l’énergie.
    en: >-
      Vichy needed bottles to send out its water, so a glassworks opened at Puy-Guillaume in the early 1900s. Glass is
      made by melting sand, soda and limestone at about 1,500 degrees Celsius. Cullet, which is crushed used glass, is
      added to save energy.
  challenge:
    kind: list
    prompt:
      fr: Le four est chaud ! Cite trois des quatre ingrédients que le verrier y verse.
      en: The furnace is hot! Name three of the four ingredients the glassmaker tips in.
    items:
      - fr: sable / silice
        en: sand / silica
      - fr: soude / carbonate de sodium
        en: soda / soda ash / sodium carbonate
      - fr: calcaire / chaux
        en: limestone / lime
      - fr: calcin / verre usagé / verre recyclé / verre broyé / verre
        en: cullet / used glass / recycled glass / crushed glass / glass
    need: 3
    timed: true
    junior:
      line:
        fr: Deux suffisent. L’un d’eux se trouve sur toutes les plages de vacances.
        en: Two will do. One of them gets between your toes at the seaside.
      prompt:
        fr: Cite deux ingrédients que le verrier verse dans son four.
        en: Name two ingredients the glassmaker tips into the furnace.
      need: 2

thiers_06:
  name:
    fr: "Silence, on tourne !"
    en: "Lights, camera, action!"
  commune: Ravel
  info:
    fr: >-
      Pendant l’été 2003, le château de Ravel s’est déguisé en pensionnat sévère pour le tournage des Choristes. Dans
      ce film, Gérard Jugnot joue un surveillant qui apprivoise des élèves turbulents en les faisant chanter. Des
      millions de spectateurs en sont ressortis en fredonnant « Vois sur ton chemin ».
    en: >-
      In the summer of 2003, the Château de Ravel was dressed up as a grim boarding school for the film The Chorus.
      Gérard Jugnot plays a supervisor who wins over unruly pupils by getting them to sing. Millions of people left
      the cinema humming “Vois sur ton chemin”.
  challenge:
    kind: perform
    prompt:
      fr: >-
        Passe l’audition : chante quatre vers d’une chanson de ton choix, les deux premiers d’une voix grave, les deux
        autres d’une voix aiguë.
      en: "Audition time: sing four lines of any song, the first two in a deep voice and the other two in a high one."
    answer:
      fr: "Quatre vers chantés, avec un net passage du grave à l’aigu. Les fausses notes sont permises."
      en: "Four lines sung, with a clear change from low to high. Wrong notes are allowed."
    junior:
      line:
        fr: "Garde ta vraie voix : une comptine fait très bien l’affaire."
        en: "Use your own voice: a nursery rhyme will do nicely."
      prompt:
        fr: Chante deux vers d’une chanson que tu aimes.
        en: Sing two lines of a song you like.
      answer:
        fr: Deux vers chantés jusqu’au bout.
        en: Two lines sung right through.

thiers_07:
  name:
    fr: Des bulles pour le roi
    en: Bubbles for the king
  commune: Châteldon
  info:
    fr: >-
      Avec son beffroi et ses maisons de vignerons à pans de bois, Châteldon a gardé un air médiéval. Son eau
      minérale, naturellement pétillante, est servie dans de grands restaurants. On raconte que Louis XIV s’en faisait
      porter jusqu’à Versailles, sur le conseil de son médecin Fagon.
    en: >-
      With its belfry and half-timbered winegrowers’ houses, Châteldon still looks medieval. Its naturally sparkling
      mineral water is served in top restaurants. The story goes that Louis XIV had it carried all the way to
      Versailles, on the advice of his doctor, Fagon.
  challenge:
    kind: choice
    prompt:
      fr: "Quel gaz, venu des profondeurs de la Terre, fait pétiller l’eau de Châteldon ?"
      en: "Which gas, rising from deep in the Earth, makes Châteldon water fizz?"
    answer:
      fr: Le gaz carbonique
      en: Carbon dioxide
    wrong:
      - fr: L’oxygène
        en: Oxygen
      - fr: L’hélium
        en: Helium
      - fr: Le méthane
        en: Methane
    junior:
      line:
        fr: "C’est le même que dans la limonade, et il ne fait pas s’envoler les ballons."
        en: "It is the same as in fizzy lemonade, and it does not make balloons float."
      wrong:
        - fr: L’hélium
          en: Helium

thiers_08:
  name:
    fr: Le grand voyageur de l’Allier
    en: The Allier’s great traveller
  commune: Ris
  info:
    fr: >-
      À Ris, où la Dore rejoint l’Allier, passe un voyageur devenu rare : le saumon. Sorti d’un œuf caché dans les
      graviers, loin en amont, l’alevin grandit en rivière et prend le nom de tacon. Il se couvre ensuite d’argent
      pour descendre vers la mer : c’est un smolt. Après avoir grossi dans l’Atlantique Nord, il revient se reproduire
      dans sa rivière natale.
    en: >-
      At Ris, where the Dore joins the Allier, a now rare traveller passes by: the salmon. Hatched from an egg hidden
      in gravel far upstream, the alevin grows in the river and becomes a parr. Next it turns silver to swim down to
      the sea, and is called a smolt. After fattening in the North Atlantic, it comes home to breed in the river of
      its birth.
  challenge:
    kind: order
    prompt:
      fr: "Le saumon change de nom en grandissant. Classez ses âges, du plus jeune au plus vieux."
      en: A salmon changes its name as it grows. Sort its stages from youngest to oldest.
    items:
      - fr: L’œuf
        en: Egg
      - fr: L’alevin
        en: Alevin
      - fr: Le tacon
        en: Parr
      - fr: Le smolt
        en: Smolt
      - fr: Le saumon adulte
        en: Adult salmon
    timed: true
    collective: true
    junior:
      line:
        fr: "Oublie les noms savants : suis-le simplement dans son aventure."
        en: "Forget the special names: just follow its adventure."
      items:
        - fr: Il sort de l’œuf
          en: It hatches
        - fr: Il grossit dans l’océan
          en: It fattens in the ocean
        - fr: Il remonte l’Allier
          en: It swims up the Allier
      prompt:
        fr: "Range ces trois moments de la vie d’un saumon, du premier au dernier."
        en: "Put these three moments of a salmon’s life in order, first to last."

thiers_09:
  name:
    fr: Une lueur dans la nuit
    en: A glimmer in the night
  commune: Culhat
  info:
    fr: >-
      Quelle est cette tourelle creuse de près de quatre mètres, percée de six ouvertures au sommet ? C’est la
      lanterne des morts de Culhat, bâtie au XIIe siècle dans l’ancien cimetière. Le soir, on y hissait une flamme au
      bout d’une corde, sans doute pour honorer les défunts. La légende dit qu’elle éloignait aussi les mauvais
      esprits.
    en: >-
      What is this hollow turret, nearly four metres tall, with six openings at the top? It is Culhat’s lantern of the
      dead, built in the 12th century in the old graveyard. At dusk a flame was hoisted up inside on a rope, probably
      to honour the departed. Legend says it also kept evil spirits away.
  challenge:
    kind: anagram
    prompt:
      fr: "Remets les lettres en ordre : sans elle, difficile de faire monter la lumière en tirant vers le bas."
      en: "Unscramble the letters: without one, it would be hard to raise the light by pulling downwards."
    answer:
      fr: poulie
      en: pulley
    timed: true
    junior:
      line:
        fr: "Pas de lettres à ranger : rappelle-toi à quoi sert une lanterne."
        en: "No letters to sort: remember what a lantern is for."
      kind: choice
      prompt:
        fr: Que faisait-on monter, le soir, en haut de cette tourelle ?
        en: What was pulled up to the top of this little tower in the evening?
      answer:
        fr: Une flamme
        en: A flame
      wrong:
        - fr: Un drapeau
          en: A flag
        - fr: Une cloche
          en: A bell
      timed: false

thiers_10:
  name:
    fr: Un dimanche au lac
    en: Sunday at the lake
  commune: Aubusson-d'Auvergne
  info:
    fr: >-
      Ne cherchez pas de volcan sous le lac d’Aubusson : il est né vers 1990 d’un barrage sur le Couzon, un affluent
      de la Dore. Au pied des monts du Forez, on vient s’y baigner, pêcher et naviguer. Un sentier en fait le tour et
      invite à observer les oiseaux.
    en: >-
      There is no volcano under the lake at Aubusson: it was made around 1990 by damming the Couzon, a tributary of
      the Dore. People come here, at the foot of the Forez mountains, to swim, fish and go boating. A path runs all
      the way round, with birds to watch as you go.
  challenge:
    kind: mime
    prompt:
      fr: "Sans un mot, fais deviner ce loisir que l’on pratique sur le lac."
      en: "Without a word, act out this way of having fun on the lake."
    secret:
      fr: Faire du pédalo
      en: Riding a pedalo
    answer:
      fr: Un joueur dit « pédalo » ou « bateau à pédales ».
      en: Someone says “pedalo” or “pedal boat”.
    timed: true
    junior:
      line:
        fr: "Tu as droit aux bruitages, et personne ne retourne le sablier."
        en: "You may add sound effects, and nobody turns the hourglass."
      timed: false

thiers_11:
  name:
    fr: La maison du Pirou
    en: The Pirou house
  commune: Thiers
  info:
    fr: >-
      Dans les rues pentues du vieux Thiers, la maison du Pirou tient debout depuis le XVe siècle. Sous son haut
      pignon pointu, la façade montre toutes ses poutres : c’est une maison à pans de bois. Ses étages dépassent
      au-dessus de la rue pour gagner de la place : on dit qu’ils sont en encorbellement.
    en: >-
      The Pirou house has stood among the steep streets of old Thiers since the 15th century. Beneath its tall pointed
      gable, the front shows all its beams: it is a half-timbered house. Its upper floors stick out over the street to
      gain space, a trick that builders call jettying.
  challenge:
    kind: drawing
    prompt:
      fr: Tous architectes ! Dessinez la maison du Pirou avec les trois particularités que vous venez d’entendre.
      en: Everyone is an architect! Draw the Pirou house with the three features you have just heard about.
    answer:
      fr: "Un pignon pointu, des poutres apparentes et un étage qui dépasse."
      en: "A pointed gable, visible beams and an overhanging upper floor."
    timed: true
    collective: true
    junior:
      line:
        fr: "Deux détails bien visibles, et ta maison est réussie."
        en: "Two details that are easy to see, and your house passes."
      prompt:
        fr: Dessine la maison du Pirou avec deux des détails que tu as entendus.
        en: Draw the Pirou house with two of the details you heard.
      answer:
        fr: "Deux détails parmi : pignon pointu, poutres apparentes, étage qui dépasse."
        en: "Any two of: pointed gable, visible beams, overhanging upper floor."

thiers_12:
  name:
    fr: La fille de Jeanne
    en: Jeanne’s daughter
  commune: Courpière
  info:
    fr: >-
      Jeanne Devolle, née en 1863 à Courpière, au bord de la Dore, épousa un marchand ambulant et mena une vie très
      pauvre. Sa fille Gabrielle, surnommée Coco, devint pourtant l’une des couturières les plus célèbres du monde.
      Elle mit à la mode la petite robe noire et lança un parfum appelé N° 5.
    en: >-
      Jeanne Devolle, born in 1863 in Courpière on the river Dore, married a travelling market trader and lived in
      poverty. Yet her daughter Gabrielle, nicknamed Coco, became one of the world’s most famous dress designers. She
      made the little black dress fashionable and launched a perfume called No. 5.
  challenge:
    kind: text
    prompt:
      fr: "Sous quel nom de famille le monde entier connaît-il Gabrielle ?"
      en: "By what surname does the whole world know Gabrielle?"
    answer: Chanel
    accept:
      - Coco Chanel
      - Gabrielle Chanel
      - Chasnel
    junior:
      line:
        fr: "Voici une autre question, pour les oreilles attentives."
        en: "Here is a different question, for careful listeners."
      kind: choice
      prompt:
        fr: "Quel vêtement Coco a-t-elle mis à la mode ?"
        en: "Which garment did Coco make fashionable?"
      answer:
        fr: La petite robe noire
        en: The little black dress
      wrong:
        - fr: La longue cape rouge
          en: The long red cloak
        - fr: Le grand chapeau vert
          en: The great big green hat

thiers_13:
  name:
    fr: Le puy de Montoncel
    en: The Puy de Montoncel
  commune: Palladuc
  info:
    fr: >-
      Depuis Palladuc, des chemins grimpent à travers les Bois Noirs jusqu’au puy de Montoncel, à 1 287 mètres. Malgré
      son nom de puy, ce n’est pas un volcan. Trois départements se touchent à son sommet : celui de
      Clermont-Ferrand, celui de Moulins et celui de Saint-Étienne.
    en: >-
      From Palladuc, paths climb through the Bois Noirs forest to the Puy de Montoncel, 1,287 metres up. Although it
      is called a puy, it is not a volcano. Three départements meet at the top: those run from Clermont-Ferrand, Moulins and
      Saint-Étienne.
  challenge:
    kind: list
    prompt:
      fr: "Faites le tour du sommet : nommez les trois départements où vous posez le pied."
      en: "Walk round the summit: name the three départements you set foot in."
    items:
      - Puy-de-Dôme
      - Allier
      - Loire
    need: 3
    timed: true
    collective: true
    junior:
      line:
        fr: Sous les sapins, il fait très sombre.
        en: It is very dark under the fir trees.
      kind: choice
      prompt:
        fr: Quelle forêt traverse-t-on pour monter au sommet ?
        en: Which forest do you cross on the way to the top?
      answer:
        fr: Les Bois Noirs
        en: The Bois Noirs (black woods)
      wrong:
        - fr: Les Bois Roses
          en: The Bois Roses (pink woods)
        - fr: Les Bois Dorés
          en: The Bois Dorés (golden woods)
      timed: false

thiers_14:
  name:
    fr: La rivière qui déménage
    en: A river on the move
  commune: Joze
  info:
    fr: >-
      En aval du pont de Joze, l’Allier coule presque librement et dessine de grandes boucles, les méandres. Là où le
      courant est rapide, il ronge la berge ; là où il ralentit, il dépose sable et galets. De crue en crue, la
      rivière change ainsi de place et abandonne des bras morts, refuges des poissons et des oiseaux.
    en: >-
      Below the bridge at Joze, the Allier flows almost freely in great loops called meanders. Where the current is
      fast it eats into the bank; where it slows, it drops sand and pebbles. Flood by flood the river shifts its
      course, leaving backwaters that shelter fish and birds.
  challenge:
    kind: choice
    prompt:
      fr: "Dans un méandre, où se forme la plage de sable et de galets ?"
      en: "In a meander, where does the beach of sand and pebbles form?"
    answer:
      fr: À l’intérieur du virage
      en: On the inside of the bend
    wrong:
      - fr: À l’extérieur du virage
        en: On the outside of the bend
      - fr: Là où l’eau est la plus profonde
        en: Where the water is deepest
      - fr: Autant sur les deux rives
        en: Equally on both banks
    reader: true
    junior:
      line:
        fr: Souviens-toi de ce que fait le courant sur chaque rive.
        en: Remember what the current does to each bank.
      prompt:
        fr: "Où la rivière dépose-t-elle son sable ?"
        en: "Where does the river drop its sand?"
      answer:
        fr: Là où l’eau va lentement
        en: Where the water is slow
      wrong:
        - fr: Là où l’eau va très vite
          en: Where the water is fast

thiers_15:
  name:
    fr: De la lumière pour Thiers
    en: Light for Thiers
  commune: Saint-Flour-l'Étang
  info:
    fr: >-
      On l’appelle barrage de Sauviat, mais il se dresse sur la commune voisine, Saint-Flour-l’Étang. Ce mur de
      pierre, un peu plus de trois fois plus long que haut, fut achevé en 1903 pour fournir de l’électricité à Thiers.
      Il barre le petit Miodet, mais l’essentiel de son eau vient de la Dore, par un canal et des tunnels.
    en: >-
      It is known as the Sauviat dam, but it stands in the next commune, Saint-Flour-l’Étang. This stone wall, a
      little over three times as long as it is tall, was finished in 1903 to supply Thiers with electricity. It blocks
      the little Miodet, yet most of its water comes from the Dore, by canal and tunnel.
  challenge:
    kind: number
    prompt:
      fr: "Le barrage mesure 89 mètres de long. À vos estimations : quelle est sa hauteur, en mètres ?"
      en: "The dam is 89 metres long. Estimates, please: how tall is it, in metres?"
    answer: 27
    tolerance: 4
    collective: true
    reader: true
    junior:
      line:
        fr: "Rien à mesurer pour toi : pense aux lampes de la ville."
        en: "Nothing for you to measure: think of the town’s lamps."
      kind: choice
      prompt:
        fr: Pourquoi a-t-on construit ce barrage ?
        en: Why was this dam built?
      answer:
        fr: Pour faire de l’électricité
        en: To make electricity
      wrong:
        - fr: Pour élever des écrevisses
          en: To breed crayfish
        - fr: Pour arroser les champs de blé
          en: To water the wheat fields

thiers_16:
  name:
    fr: Une romancière en visite
    en: A novelist comes to call
  commune: Thiers
  info:
    fr: >-
      George Sand, qui s’appelait en réalité Aurore Dupin, visita Thiers en 1859. Frappée par les ateliers entassés au
      bord du torrent, elle en tira un roman, La Ville noire. Son héros, un jeune ouvrier surnommé Sept-Épées, rêve de
      faire fortune et de quitter la ville basse pour la ville haute.
    en: >-
      George Sand, whose real name was Aurore Dupin, visited Thiers in 1859. Struck by the workshops crammed along the
      torrent, she turned them into a novel, The Black City. Its hero, a young workman nicknamed Seven Swords, dreams
      of making his fortune and leaving the lower town for the upper one.
  challenge:
    kind: memory
    prompt:
      fr: "Quel était le vrai prénom de George Sand ?"
      en: "What was George Sand’s real first name?"
    answer: Aurore
    accept:
      - Aurore Dupin
      - Amantine
      - Amandine
    reader: true
    junior:
      line:
        fr: "Pour toi, une question de couleur."
        en: Yours is a question of colour.
      kind: choice
      prompt:
        fr: "Quel est le titre du roman inspiré par Thiers ?"
        en: "What is the title of the novel inspired by Thiers?"
      answer:
        fr: La Ville noire
        en: The Black City
      wrong:
        - fr: La Ville rouge
          en: The Crimson City
        - fr: La Ville grise
          en: The Grey City

thiers_17:
  name:
    fr: De main en main
    en: From hand to hand
  commune: La Monnerie-le-Montel
  info:
    fr: >-
      Les couteaux dits de Thiers naissent aussi dans la montagne voisine, comme à La Monnerie-le-Montel. Autrefois,
      chaque artisan ne faisait qu’une étape, souvent chez lui. La lame, mise en forme par le forgeron, était durcie
      par la trempe ; la meule l’amincissait avant que le polissage la fasse briller. Le monteur assemblait enfin lame
      et manche.
    en: >-
      Thiers knives are also made in the hills nearby, in places such as La Monnerie-le-Montel. In the old days each
      worker did just one step, often at home. Once shaped by the smith, the blade was hardened by quenching; the
      grindstone thinned it before polishing made it shine. Last of all, a fitter joined blade and handle.
  challenge:
    kind: order
    prompt:
      fr: "Tu diriges la fabrication d’un couteau : classe ces opérations, de la première à la dernière."
      en: "You are in charge of making a knife: put these jobs in order, from first to last."
    items:
      - fr: Forger
        en: Forging
      - fr: Tremper
        en: Quenching
      - fr: Meuler
        en: Grinding
      - fr: Polir
        en: Polishing
      - fr: Monter le manche
        en: Fitting the handle
    timed: true
    junior:
      line:
        fr: "L’apprenti n’a que trois tâches à ranger, sans se presser."
        en: "The apprentice has only three jobs to sort, and no need to rush."
      items:
        - fr: Forger
          en: Forging
        - fr: Polir
          en: Polishing
        - fr: Monter le manche
          en: Fitting the handle
      timed: false

thiers_18:
  name:
    fr: Des pierres qui font crépiter
    en: Stones that click
  commune: Lachaux
  info:
    fr: >-
      Le granite de Lachaux, tout au nord de la montagne thiernoise, cache des minéraux radioactifs. Juste après la
      Seconde Guerre mondiale, on y exploita l’une des premières mines françaises d’uranium, le métal qui sert de
      combustible aux centrales nucléaires. Les prospecteurs le repéraient avec un compteur Geiger, qui crépite près
      du minerai.
    en: >-
      The granite of Lachaux, in the far north of the Thiers hills, hides radioactive minerals. Just after the Second
      World War it had one of France’s first mines for uranium, the metal that fuels nuclear power stations.
      Prospectors tracked it down with a Geiger counter, which clicks when the ore is near.
  challenge:
    kind: anagram
    prompt:
      fr: "Le métal cherché à Lachaux doit son nom à une planète. Laquelle se cache dans ces lettres ?"
      en: "The metal mined at Lachaux is named after a planet. Which one is hiding in these letters?"
    answer: Uranus
    timed: true
    collective: true
    junior:
      line:
        fr: Son nom commence comme celui du métal ; elle tourne juste après Saturne.
        en: "Its name starts like the metal’s, and it is the next one out from Saturn."

thiers_19:
  name:
    fr: Le héros des deux mondes
    en: The hero of two worlds
  commune: Vollore-Ville
  info:
    fr: >-
      Perché sur sa butte face à la chaîne des Puys, le château de Vollore a gardé un donjon du XIIe siècle. Par un
      mariage, il est passé à des descendants du général La Fayette. Cet Auvergnat n’avait que dix-neuf ans lorsqu’il
      traversa l’Atlantique, en 1777, pour aider des colons révoltés contre le roi de Grande-Bretagne.
    en: >-
      Perched on its hill facing the Chaîne des Puys, the Château de Vollore still has a 12th-century keep. It passed
      by marriage to descendants of General Lafayette. This son of Auvergne was only nineteen when he crossed the
      Atlantic in 1777 to help colonists rebelling against the British king.
  challenge:
    kind: choice
    prompt:
      fr: "De quel futur président La Fayette devint-il l’ami, au point de donner son nom à son propre fils ?"
      en: Which future president became such a close friend that Lafayette named his own son after him?
    answer: George Washington
    wrong:
      - Abraham Lincoln
      - Ronald Reagan
      - John Kennedy
    reader: true
    junior:
      line:
        fr: Pense au pays du drapeau étoilé et de la statue de la Liberté.
        en: Think of the Stars and Stripes and the Statue of Liberty.
      prompt:
        fr: Quel pays La Fayette a-t-il aidé à naître ?
        en: Which country did Lafayette help to create?
      answer:
        fr: Les États-Unis
        en: The United States
      wrong:
        - fr: L’Australie
          en: Australia
        - fr: L’Afrique du Sud
          en: South Africa

thiers_20:
  name:
    fr: La Foire au Pré
    en: The Fair in the Meadow
  commune: Thiers
  info:
    fr: >-
      Chaque mois de septembre, le bas de Thiers s’anime pour la Foire au Pré. On la dit vieille de mille ans : elle
      remonterait aux moines de l’abbaye du Moutier. La tradition veut qu’on y mange des tripes dès le petit matin !
      Ensuite, on flâne entre les étals des camelots et les manèges de la fête foraine.
    en: >-
      Every September, the lower town of Thiers comes alive for the Foire au Pré. It is said to be a thousand years
      old, going back to the monks of Le Moutier abbey. Tradition demands a plate of tripe first thing in the morning!
      After that, people stroll among the market stalls and the funfair rides.
  challenge:
    kind: mime
    prompt:
      fr: "Te voilà à la fête foraine. Mime ce que tu y fais : les autres doivent trouver."
      en: "You are at the funfair. Mime what you are doing: the others must work it out."
    secret:
      fr: Conduire une auto tamponneuse
      en: Driving a dodgem
    answer:
      fr: Un joueur dit « auto tamponneuse ».
      en: Someone says “dodgem” or “bumper car”.
    timed: true
    junior:
      line:
        fr: "Joue la scène autant de fois que tu veux : le temps ne compte pas."
        en: "Act it out as often as you like: time does not count."
      timed: false

thiers_21:
  name:
    fr: Le château bien meublé
    en: The well-furnished castle
  commune: Sermentizon
  info:
    fr: >-
      À Aulteribe, on croirait que les châtelains viennent de sortir : fauteuils, commodes, tableaux et tapisseries
      garnissent toujours les pièces. Le marquis de Pierre a tout légué à l’État en 1954. Parmi ces meubles précieux,
      certains sont plaqués de bois rares, un art dont les maîtres tirent leur nom de l’ébène.
    en: >-
      At Aulteribe you would think the owners had just stepped out: armchairs, chests of drawers, paintings and
      tapestries still fill the rooms. The Marquis de Pierre left it all to the nation in 1954. Some of the finest
      cabinets are veneered with rare woods, and in French their makers are named after one of these, ebony.
  challenge:
    kind: text
    prompt:
      fr: Comment appelle-t-on l’artisan qui fabrique et restaure les meubles précieux ?
      en: What do you call a craftsman who makes and restores fine furniture?
    answer:
      fr: ébéniste
      en: cabinetmaker
    accept:
      - fr: menuisier ébéniste
        en: cabinet maker
      - fr: maître ébéniste
        en: ébéniste
      - fr: ébéniste d’art
        en: furniture maker
      - fr: ébéniste restaurateur
        en: furniture restorer
    timed: true
    junior:
      line:
        fr: "Trois artisans se présentent au château : engage le bon."
        en: "Three craftsmen turn up at the castle: hire the right one."
      kind: choice
      prompt:
        fr: Qui saura réparer une belle commode en bois ?
        en: Who will know how to mend a fine wooden chest of drawers?
      answer:
        fr: L’ébéniste
        en: The cabinetmaker
      wrong:
        - fr: Le forgeron
          en: The blacksmith
        - fr: Le tailleur de pierre
          en: The master stonemason
      timed: false

thiers_22:
  name:
    fr: Un couteau à son nom
    en: A knife of its own
  commune: Thiers
  info:
    fr: >-
      Capitale française de la coutellerie, Thiers a fabriqué pendant des siècles les couteaux des autres régions,
      sans avoir de modèle à son nom. En 1994, une confrérie a enfin lancé Le Thiers, reconnaissable à sa ligne en
      double vague. Chaque coutelier peut en créer sa version, à condition de respecter des règles communes, la
      jurande.
    en: >-
      For centuries Thiers, the cutlery capital of France, made other regions’ knives without having a model named
      after itself. In 1994 a guild at last launched Le Thiers, known by its double-wave outline. Any local cutler may
      create a version, so long as it follows a shared set of rules, the jurande.
  challenge:
    kind: number
    prompt:
      fr: "En quelle année le couteau Le Thiers a-t-il fêté son quart de siècle ?"
      en: "In what year did the Le Thiers knife celebrate its quarter of a century?"
    answer: 2019
    tolerance: 0
    timed: true
    collective: true
    junior:
      line:
        fr: "Ajoute 25 ans à sa naissance, en 1994. Tu as droit à un petit écart."
        en: Add 25 years to its birth in 1994. You may be a little way out.
      tolerance: 2

thiers_23:
  name:
    fr: Les moines en fuite
    en: Monks on the run
  commune: Moissat
  info:
    fr: >-
      Vers l’an 912, des moines de Blois qui fuyaient les Vikings reçurent un domaine à Moissat. Ils y fondèrent un
      monastère dédié à saint Lomer. Au XIIIe siècle, un magnifique coffre couvert de cuivre, la châsse de saint
      Lomer, devint le trésor du village ; les fidèles venaient prier devant lui.
    en: >-
      Around the year 912, monks from Blois who were fleeing the Vikings were given an estate at Moissat. There they
      founded a monastery dedicated to St Lomer. In the 13th century a splendid copper-clad casket, the shrine of St
      Lomer, became the village’s treasure, and the faithful came to pray before it.
  challenge:
    kind: choice
    prompt:
      fr: Qu’est-ce que ce coffre était fait pour abriter ?
      en: What was this casket made to hold?
    answer:
      fr: Les ossements d’un saint
      en: The bones of a saint
    wrong:
      - fr: Les pièces d’or du monastère
        en: The monastery’s gold coins
      - fr: L’épée d’un grand chef viking
        en: A great Viking chief’s sword
      - fr: Les clés des portes du village
        en: The keys to the village gates
    junior:
      line:
        fr: Devant quoi des gens du Moyen Âge seraient-ils venus prier ?
        en: What would people in the Middle Ages have come to pray in front of?
      wrong:
        - fr: L’épée d’un grand chef viking
          en: A great Viking chief’s sword

thiers_24:
  name:
    fr: Au cœur des Bois Noirs
    en: Deep in the Black Woods
  commune: Saint-Victor-Montvianeix
  info:
    fr: >-
      Les Bois Noirs, qui couvrent les hauteurs de Saint-Victor-Montvianeix, portent bien leur nom : sous les
      conifères, il fait sombre même à midi. Le sapin a des aiguilles plates et douces, et ses cônes se dressent vers
      le ciel. L’épicéa, lui, pique les doigts et laisse pendre ses cônes. Quant au mélèze, il se déshabille chaque
      automne.
    en: >-
      The Bois Noirs, or Black Woods, above Saint-Victor-Montvianeix deserve their name: under the conifers it is
      gloomy even at noon. The fir has soft, flat needles and cones that point to the sky. The spruce pricks your
      fingers and lets its cones hang down. As for the larch, it undresses every autumn.
  challenge:
    kind: choice
    prompt:
      fr: >-
        En janvier, tu frôles une branche bien verte. Aïe ! Au-dessus de toi, de longs cônes pointent vers le sol.
        Quel est cet arbre ?
      en: >-
        In January you brush against a green branch. Ouch! Above you, long cones point at the ground. Which tree is
        it?
    answer:
      fr: Un épicéa
      en: A spruce
    wrong:
      - fr: Un sapin
        en: A fir
      - fr: Un mélèze
        en: A larch
      - fr: Un châtaignier
        en: A sweet chestnut
    reader: true
    junior:
      line:
        fr: Il ne reste que deux arbres. Lequel ne se laisse pas caresser ?
        en: Only two trees are left. Which one is no fun to stroke?
      wrong:
        - fr: Un sapin
          en: A fir

thiers_25:
  name:
    fr: Un marin né loin de la mer
    en: A sailor born far from the sea
  commune: Ravel
  info:
    fr: >-
      Charles-Henri d’Estaing naquit en 1729 au château de Ravel, qui avait appartenu au roi Philippe le Bel. D’abord
      officier d’infanterie, il fut fait prisonnier en Inde, puis devint marin. En 1778, il conduisit une flotte
      française au secours des Américains. Nommé amiral, il mourut guillotiné sous la Révolution.
    en: >-
      Charles-Henri d’Estaing was born in 1729 at the Château de Ravel, which had once belonged to King Philip the
      Fair. He began as an infantry officer, was taken prisoner in India, then went to sea. In 1778 he led a French
      fleet to the aid of the Americans. He rose to be an admiral, but was guillotined during the French Revolution.
  challenge:
    kind: memory
    prompt:
      fr: "Dans quel pays d’Estaing fut-il capturé avant de devenir marin ?"
      en: "In which country was d’Estaing captured before he went to sea?"
    answer:
      fr: Inde
      en: India
    accept:
      - fr: en Inde
        en: in India
      - fr: Indes
        en: the Indies
      - fr: aux Indes
        en: East Indies
    timed: true
    reader: true
    junior:
      line:
        fr: C’est le pays du Taj Mahal et des tigres du Bengale. Pas de sablier pour toi.
        en: It is the land of the Taj Mahal and Bengal tigers. No hourglass for you.
      timed: false

thiers_26:
  name:
    fr: Les marcheurs de minuit
    en: The midnight walkers
  commune: Thiers
  info:
    fr: >-
      Partir à pied à minuit, en plein mois de décembre : c’est le défi de la marche qui relie Thiers et Roanne. Cette
      tradition, née dans les années 1920, entraîne les randonneurs sur plus de cinquante kilomètres à travers la
      montagne, parfois dans la neige. On n’y cherche pas à arriver premier, mais à arriver tout court !
    en: >-
      Setting off on foot at midnight in December: that is the challenge of the walk between Thiers and Roanne. The
      tradition, which began in the 1920s, takes walkers more than fifty kilometres over the hills, sometimes through
      snow. The aim is not to finish first, but simply to finish!
  challenge:
    kind: drawing
    prompt:
      fr: "Dessine cet objet bien utile aux marcheurs, sans lettres ni chiffres, pour le faire deviner."
      en: "Draw this handy piece of walkers’ kit for the others to guess, with no letters or numbers."
    secret:
      fr: Une lampe frontale
      en: A head torch
    answer:
      fr: Un joueur dit « lampe frontale » ou « frontale ».
      en: Someone says “head torch” or “headlamp”.
    timed: true
    junior:
      line:
        fr: Dessine à ton rythme ; une réponse approchante sera acceptée.
        en: Draw at your own pace; a near guess will count.
      answer:
        fr: Un joueur dit « lampe » ou « torche ».
        en: Someone says “torch” or “lamp”.
      timed: false
