# Every answer is in the text of a bottle. The bottle won is announced first, so it is never the wine asked about.

q01:
  bottle: cahors
  challenge:
    kind: choice
    prompt:
      fr: "Comment s’appelle la haute bouteille effilée des vins d’Alsace ?"
      en: "What is the tall, slim bottle used for Alsace wines called?"
    answer: {fr: La flûte, en: The flute}
    wrong:
      - {fr: Le clairon, en: The bugle}
      - {fr: Le fifre, en: The fife}
      - {fr: La trompette, en: The trumpet}

q02:
  bottle: tavel
  challenge:
    kind: choice
    prompt:
      fr: "Sur quelle roche pousse le grand cru Rangen, à Thann ?"
      en: "What kind of rock lies under the Rangen grand cru at Thann?"
    answer: {fr: Une roche volcanique, en: Volcanic rock}
    wrong:
      - {fr: Une craie très tendre, en: Very soft chalk}
      - {fr: Un grès rose, en: Pink sandstone}
      - {fr: Un calcaire à coquillages, en: Shelly limestone}

q03:
  bottle: madiran
  challenge:
    kind: choice
    prompt:
      fr: "Quel cépage fournit l’essentiel du crémant d’Alsace ?"
      en: "Which grape goes into most Crémant d’Alsace?"
    answer: {fr: Le pinot blanc, en: Pinot Blanc}
    wrong:
      - {fr: Le gewurztraminer, en: Gewurztraminer}
      - {fr: Le sylvaner, en: Sylvaner}
      - {fr: Le muscat, en: Muscat}

q04:
  bottle: chinon
  challenge:
    kind: text
    prompt:
      fr: "Avec le chardonnay et le pinot noir, quel est le troisième grand cépage du champagne ?"
      en: "Besides Chardonnay and Pinot Noir, what is the third main grape of Champagne?"
    answer: Meunier
    accept:
      - Pinot meunier

q05:
  bottle: muscadet
  challenge:
    kind: choice
    prompt:
      fr: "On raconte que des maçons firent goûter le rosé des Riceys à un roi. Lequel ?"
      en: "Masons are said to have given a king a taste of Rosé des Riceys. Which king?"
    answer: Louis XIV
    wrong:
      - Henri IV
      - {fr: François Ier, en: Francis I}
      - Charles VII

q06:
  bottle: banyuls
  challenge:
    kind: choice
    prompt:
      fr: "Que dit-on d’un vin sans bulles, comme le rouge de Bouzy ?"
      en: "What do you call a wine with no bubbles, such as the red of Bouzy?"
    answer: {fr: Il est tranquille, en: A still wine}
    wrong:
      - {fr: Il est muet, en: A mute wine}
      - {fr: Il est endormi, en: A sleeping wine}
      - {fr: Il est silencieux, en: A silent wine}

q07:
  bottle: bandol
  challenge:
    kind: choice
    prompt:
      fr: "Quels fossiles trouve-t-on en abondance dans le sol de Chablis ?"
      en: "Which fossils is the soil of Chablis packed with?"
    answer: {fr: De petites huîtres, en: Tiny oysters}
    wrong:
      - {fr: Des dents de requin, en: Sharks’ teeth}
      - {fr: Des fougères, en: Ferns}
      - {fr: Des œufs de dinosaure, en: Dinosaur eggs}

q08:
  bottle: jurancon
  challenge:
    kind: number
    prompt:
      fr: "Combien de grands crus le village de Gevrey-Chambertin compte-t-il ?"
      en: "How many grands crus does the village of Gevrey-Chambertin have?"
    answer: 9
    tolerance: 0

q09:
  bottle: corbieres
  challenge:
    kind: choice
    prompt:
      fr: "Comment s’appelle le banquet qui fête la fin des vendanges à Meursault ?"
      en: "What is the name of the banquet that marks the end of the harvest in Meursault?"
    answer: {fr: La Paulée, en: The Paulée}
    wrong:
      - {fr: La Jurade, en: The Jurade}
      - {fr: La Percée, en: The Percée}
      - {fr: La Tablée, en: The Tablée}

q10:
  bottle: ajaccio
  challenge:
    kind: choice
    prompt:
      fr: "Quel vin blanc mûrit au pied de la roche de Solutré ?"
      en: "Which white wine ripens below the rock of Solutré?"
    answer: Pouilly-Fuissé
    wrong:
      - Pouilly-Fumé
      - Château-Chalon
      - Entre-deux-Mers

q11:
  bottle: cassis
  challenge:
    kind: text
    prompt:
      fr: "Quel cépage donne le morgon, le moulin-à-vent et le saint-amour ?"
      en: "Which grape makes Morgon, Moulin-à-Vent and Saint-Amour?"
    answer: Gamay
    accept:
      - Gamay noir
      - Gamay noir à jus blanc

q12:
  bottle: vouvray
  challenge:
    kind: choice
    prompt:
      fr: "Comment les vignerons de Morgon appellent-ils leur sol friable ?"
      en: "What do the growers of Morgon call their crumbly soil?"
    answer: {fr: La roche pourrie, en: Rotten rock}
    wrong:
      - {fr: La pierre folle, en: Mad stone}
      - {fr: La terre amoureuse, en: Loving earth}
      - {fr: Le caillou tendre, en: Soft pebble}

q13:
  bottle: sauternes
  challenge:
    kind: number
    prompt: {fr: "Combien de crus le Beaujolais compte-t-il ?", en: "How many crus are there in Beaujolais?"}
    answer: 10
    tolerance: 0

q14:
  bottle: saint_emilion
  challenge:
    kind: text
    prompt:
      fr: "Quel savant a étudié la fermentation à Arbois, la ville de son enfance ?"
      en: "Which scientist studied fermentation in Arbois, the town of his childhood?"
    answer: Pasteur
    accept:
      - Louis Pasteur

q15:
  bottle: pic_saint_loup
  challenge:
    kind: number
    prompt:
      fr: "Combien de centilitres contient un clavelin, la bouteille du vin jaune ?"
      en: "How many centilitres are there in a clavelin, the bottle used for vin jaune?"
    answer: 62
    tolerance: 0

q16:
  bottle: sancerre
  challenge:
    kind: choice
    prompt:
      fr: "Qu’ajoute-t-on au jus de raisin pour faire du macvin ?"
      en: "What is added to grape juice to make Macvin?"
    answer: {fr: De l’eau-de-vie de marc, en: Marc brandy}
    wrong:
      - {fr: Du whisky écossais, en: Scotch whisky}
      - {fr: Du miel de sapin, en: Fir honey}
      - {fr: De la liqueur de gentiane, en: Gentian liqueur}

q17:
  bottle: margaux
  challenge:
    kind: choice
    prompt:
      fr: "Quel cépage blanc pousse sur les éboulis du mont Granier, à Apremont ?"
      en: "Which white grape grows on the rubble of Mont Granier, at Apremont?"
    answer: {fr: La jacquère, en: Jacquère}
    wrong:
      - {fr: La marsanne, en: Marsanne}
      - {fr: Le mauzac, en: Mauzac}
      - {fr: Le petit manseng, en: Petit Manseng}

q18:
  bottle: pouilly_fume
  challenge:
    kind: choice
    prompt:
      fr: "Quelle est la vedette rose et pétillante du Bugey ?"
      en: "What is the pink, sparkling star of Bugey?"
    answer: {fr: Le cerdon, en: Cerdon}
    wrong:
      - {fr: Le pacherenc, en: Pacherenc}
      - {fr: Le corent, en: Corent}
      - {fr: Le lirac, en: Lirac}

q19:
  bottle: alsace
  challenge:
    kind: choice
    prompt:
      fr: "Comment s’appellent les deux pentes légendaires de Côte-Rôtie ?"
      en: "What are the two legendary slopes of Côte-Rôtie called?"
    answer: {fr: La Brune et la Blonde, en: The Brune and the Blonde}
    wrong:
      - {fr: La Belle et la Bête, en: The Belle and the Bête}
      - {fr: L’Aînée et la Cadette, en: The Aînée and the Cadette}
      - {fr: La Rousse et la Blanche, en: The Rousse and the Blanche}

q20:
  bottle: morgon
  challenge:
    kind: text
    prompt: {fr: "Quel est l’unique cépage du condrieu ?", en: "What is the only grape used in Condrieu?"}
    answer: Viognier

q21:
  bottle: cremant_alsace
  challenge:
    kind: choice
    prompt:
      fr: "Qu’interdit un arrêté municipal de 1954 à Châteauneuf-du-Pape ?"
      en: "What has a local by-law banned in Châteauneuf-du-Pape since 1954?"
    answer: {fr: L’atterrissage des soucoupes volantes, en: Landing a flying saucer}
    wrong:
      - {fr: Le ramassage des galets dans les vignes, en: Taking stones from the vineyards}
      - {fr: Les glaçons dans le vin, en: Putting ice in wine}
      - {fr: Le chant du coq avant six heures, en: Crowing before six o’clock}

q22:
  bottle: chablis
  challenge:
    kind: text
    prompt:
      fr: "Quel cru du Gard, voisin de Lirac, ne produit que du rosé ?"
      en: "Which cru in the Gard, next door to Lirac, makes nothing but rosé?"
    answer: Tavel

q23:
  bottle: arbois
  challenge:
    kind: choice
    prompt: {fr: "Quel cépage domine dans la clairette de Die ?", en: "Which grape takes the lead in Clairette de Die?"}
    answer: {fr: Le muscat, en: Muscat}
    wrong:
      - {fr: Le chardonnay, en: Chardonnay}
      - {fr: Le chenin, en: Chenin}
      - {fr: Le sauvignon, en: Sauvignon}

q24:
  bottle: saumur
  challenge:
    kind: choice
    prompt:
      fr: "Quelles montagnes abritent les vignes de Beaumes-de-Venise ?"
      en: "Which mountains shelter the vines of Beaumes-de-Venise?"
    answer: {fr: Les Dentelles de Montmirail, en: The Dentelles de Montmirail}
    wrong:
      - {fr: Les Aiguilles de Bavella, en: The Aiguilles de Bavella}
      - {fr: Les monts du Forez, en: The Monts du Forez}
      - {fr: Les Alpilles, en: The Alpilles}

q25:
  bottle: champagne
  challenge:
    kind: choice
    prompt: {fr: "À Bandol, que sont les restanques ?", en: "In Bandol, what are restanques?"}
    answer: {fr: Des terrasses de pierre sèche, en: Dry-stone terraces}
    wrong:
      - {fr: De grands tonneaux de chêne, en: Large oak casks}
      - {fr: Des barques à fond plat, en: Flat-bottomed boats}
      - {fr: Des grappes oubliées sur le cep, en: Bunches left on the vine}

q26:
  bottle: macvin
  challenge:
    kind: text
    prompt:
      fr: "Quel petit port, entre les calanques et le cap Canaille, fait le vin blanc de la bouillabaisse ?"
      en: "Which little port between the calanques and Cap Canaille makes the white wine for bouillabaisse?"
    answer: Cassis

q27:
  bottle: saint_amour
  challenge:
    kind: choice
    prompt:
      fr: "Pourquoi vendange-t-on souvent de nuit en Côtes de Provence ?"
      en: "Why are Côtes de Provence grapes often picked at night?"
    answer: {fr: Pour garder le raisin au frais, en: To keep the fruit cool}
    wrong:
      - {fr: Pour éviter les guêpes, en: To avoid the wasps}
      - {fr: Pour profiter de la pleine lune, en: To benefit from the full moon}
      - {fr: Pour laisser les routes aux touristes, en: To leave the roads to the tourists}

q28:
  bottle: layon
  challenge:
    kind: choice
    prompt:
      fr: "De quel cépage italien le nielluccio de Patrimonio est-il le jumeau ?"
      en: "Patrimonio’s Nielluccio is the twin of which Italian grape?"
    answer: {fr: Le sangiovese, en: Sangiovese}
    wrong:
      - {fr: Le nebbiolo, en: Nebbiolo}
      - {fr: Le montepulciano, en: Montepulciano}
      - {fr: Le lambrusco, en: Lambrusco}

q29:
  bottle: moulin_a_vent
  challenge:
    kind: choice
    prompt:
      fr: "Que veut dire le nom du sciaccarello, le cépage d’Ajaccio ?"
      en: "What does the name of Sciaccarello, the grape of Ajaccio, mean?"
    answer: {fr: Croquant, en: Crunchy}
    wrong:
      - {fr: Sauvage, en: Wild}
      - {fr: Ensoleillé, en: Sun-kissed}
      - {fr: Petit chacal, en: Little jackal}

q30:
  bottle: savoie
  challenge:
    kind: choice
    prompt:
      fr: "Quel gâteau au brocciu accompagne le muscat du Cap Corse ?"
      en: "Which cake made with brocciu cheese goes with Muscat du Cap Corse?"
    answer: {fr: Le fiadone, en: Fiadone}
    wrong:
      - {fr: Le kouglof, en: Kugelhopf}
      - {fr: Le panettone, en: Panettone}
      - {fr: Le canelé, en: Canelé}

q31:
  bottle: riceys
  challenge:
    kind: choice
    prompt:
      fr: "Qui aurait découvert les bulles de la blanquette de Limoux, en 1531 ?"
      en: "Who is said to have discovered the bubbles in Blanquette de Limoux, in 1531?"
    answer: {fr: Des moines, en: Monks}
    wrong:
      - {fr: Des bergers, en: Shepherds}
      - {fr: Des marins anglais, en: English sailors}
      - {fr: Des apothicaires, en: Apothecaries}

q32:
  bottle: cremant_bourgogne
  challenge:
    kind: text
    prompt:
      fr: "Quel vin doux naturel naît sur la Côte Vermeille, dans le port natal du sculpteur Maillol ?"
      en: >-
        Which sweet fortified wine comes from the Côte Vermeille, and the harbour town where the sculptor Maillol was
        born?
    answer: Banyuls
    accept:
      - Banyuls-sur-Mer
      - Banyuls grand cru

q33:
  bottle: bugey
  challenge:
    kind: choice
    prompt:
      fr: "Où le maury passe-t-il parfois une partie de son vieillissement ?"
      en: "Where does Maury sometimes do part of its ageing?"
    answer: {fr: "Au soleil, dans des bonbonnes", en: In demijohns in the sun}
    wrong:
      - {fr: "Au fond de la mer, en bouteilles", en: In bottles on the seabed}
      - {fr: "Sous terre, dans des amphores", en: In buried clay jars}
      - {fr: "Dans un glacier, en fûts", en: In casks inside a glacier}

q34:
  bottle: pouilly_fuisse
  challenge:
    kind: choice
    prompt:
      fr: "Quelle grande ville se trouve juste au sud du pic Saint-Loup ?"
      en: "Which city lies just south of the Pic Saint-Loup?"
    answer: Montpellier
    wrong:
      - Perpignan
      - Carcassonne
      - Marseille

q35:
  bottle: clairette_de_die
  challenge:
    kind: text
    prompt: {fr: "Quel cépage donne le « vin noir » de Cahors ?", en: "Which grape makes the “black wine” of Cahors?"}
    answer: Malbec
    accept:
      - Côt
      - Auxerrois

q36:
  bottle: cotes_de_provence
  challenge:
    kind: choice
    prompt: {fr: "Quel cépage fait la force du madiran ?", en: "Which grape gives Madiran its strength?"}
    answer: {fr: Le tannat, en: Tannat}
    wrong:
      - {fr: Le carignan, en: Carignan}
      - {fr: Le mourvèdre, en: Mourvèdre}
      - {fr: Le trousseau, en: Trousseau}

q37:
  bottle: auvergne
  challenge:
    kind: choice
    prompt:
      fr: "De quel vin aurait-on mouillé les lèvres du futur Henri IV à sa naissance ?"
      en: "Which wine is said to have moistened the lips of the newborn Henri IV?"
    answer: Jurançon
    wrong:
      - Monbazillac
      - Vouvray
      - Sauternes

q38:
  bottle: cote_rotie
  challenge:
    kind: choice
    prompt:
      fr: "Lequel de ces noms est celui d’un vrai cépage de Gaillac ?"
      en: "Which of these is a real Gaillac grape?"
    answer: {fr: Le loin de l’œil, en: Loin de l’Œil (far from the eye)}
    wrong:
      - {fr: Le près du cœur, en: Près du Cœur (close to the heart)}
      - {fr: Le bout du nez, en: Bout du Nez (tip of the nose)}
      - {fr: Le creux de l’oreille, en: Creux de l’Oreille (hollow of the ear)}

q39:
  bottle: limoux
  challenge:
    kind: number
    prompt:
      fr: "Combien de premiers crus classés la commune de Pauillac réunit-elle ?"
      en: "How many first growths are there in the commune of Pauillac?"
    answer: 3
    tolerance: 0

q40:
  bottle: beaumes_de_venise
  challenge:
    kind: choice
    prompt:
      fr: "Comment s’appelle la confrérie en robe rouge de Saint-Émilion ?"
      en: "What is the red-robed brotherhood of Saint-Émilion called?"
    answer: {fr: La Jurade, en: The Jurade}
    wrong:
      - {fr: La Commanderie, en: The Commanderie}
      - {fr: Le Cadre noir, en: The Cadre Noir}
      - {fr: La Tablée, en: The Tablée}

q41:
  bottle: patrimonio
  challenge:
    kind: choice
    prompt:
      fr: "Quelle petite rivière apporte ses brumes d’automne aux vignes de Sauternes ?"
      en: "Which little river brings its autumn mists to the vines of Sauternes?"
    answer: {fr: Le Ciron, en: The Ciron}
    wrong:
      - {fr: Le Serein, en: The Serein}
      - {fr: La Thur, en: The Thur}
      - {fr: L’Agly, en: The Agly}

q42:
  bottle: condrieu
  challenge:
    kind: choice
    prompt:
      fr: "Quelles sont les deux « mers » de l’Entre-deux-Mers ?"
      en: "What are the two “seas” of Entre-deux-Mers?"
    answer: {fr: La Garonne et la Dordogne, en: The Garonne and the Dordogne}
    wrong:
      - {fr: L’Atlantique et la Méditerranée, en: The Atlantic and the Mediterranean}
      - {fr: Le Lot et le Tarn, en: The Lot and the Tarn}
      - {fr: La Charente et la Gironde, en: The Charente and the Gironde}

q43:
  bottle: gaillac
  challenge:
    kind: text
    prompt:
      fr: "Le cépage du muscadet porte le nom d’un fruit. Lequel ?"
      en: "The Muscadet grape is named after a fruit. Which one?"
    answer: Melon
    accept:
      - Melon de Bourgogne
      - Melon blanc
      - Melon B

q44:
  bottle: maury
  challenge:
    kind: text
    prompt:
      fr: "Quel écrivain, enfant du pays, a chanté le vin de Chinon ?"
      en: "Which locally born writer sang the praises of Chinon’s wine?"
    answer: Rabelais
    accept:
      - François Rabelais

q45:
  bottle: monbazillac
  challenge:
    kind: text
    prompt:
      fr: "Quel cépage le vouvray et le coteaux-du-layon ont-ils en commun ?"
      en: "Which grape do Vouvray and Coteaux du Layon have in common?"
    answer: Chenin
    accept:
      - Chenin blanc
      - Pineau de la Loire

q46:
  bottle: entre_deux_mers
  challenge:
    kind: choice
    prompt:
      fr: "Quel fromage est le fidèle voisin du sancerre ?"
      en: "Which cheese is Sancerre’s faithful neighbour?"
    answer: {fr: Le crottin de Chavignol, en: Crottin de Chavignol}
    wrong:
      - {fr: La rigotte, en: Rigotte}
      - {fr: Le saint-nectaire, en: Saint-Nectaire}
      - {fr: Le comté, en: Comté}
