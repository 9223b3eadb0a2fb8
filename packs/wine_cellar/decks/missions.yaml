# A mission is met by holding `need` different wines from its list.

first_cellar:
  name: {fr: Ma première cave, en: My first cellar}
  text:
    fr: "Un peu de tout, et de partout : les classiques qu’il faut avoir goûtés pour bien commencer."
    en: "A little of everything, from everywhere: the classics to get a collection started."
  need: 15
  wines: [alsace, champagne, chablis, gevrey_chambertin, meursault, pouilly_fuisse, morgon, moulin_a_vent, arbois,
    savoie, chateauneuf, tavel, bandol, cotes_de_provence, patrimonio, corbieres, banyuls, cahors, madiran, jurancon,
    monbazillac, margaux, saint_emilion, sauternes, muscadet, chinon, vouvray, sancerre, auvergne]

drink_now:
  name: {fr: À boire, en: Ready to drink}
  text:
    fr: "Inutile d’attendre : ces vins de fruit et de fraîcheur sont prêts dès leur jeunesse."
    en: "No need to wait: these fresh, fruity wines are a pleasure while they are young."
  need: 12
  wines: [alsace, chablis, pouilly_fuisse, cremant_bourgogne, saint_amour, savoie, bugey, tavel, beaumes_de_venise,
    cassis, cotes_de_provence, cap_corse, pic_saint_loup, limoux, entre_deux_mers, muscadet, sancerre]

great_reds:
  name: {fr: Grands rouges, en: Great reds}
  text:
    fr: "Chaque vignoble a son rouge de fierté, du plus célèbre au plus secret, sans oublier deux grenaches doux."
    en: "Every region has a red to be proud of, world-famous or a well-kept secret. Two sweet Grenaches count too."
  need: 12
  wines: [gevrey_chambertin, morgon, moulin_a_vent, arbois, cote_rotie, chateauneuf, bandol, patrimonio,
    pic_saint_loup, banyuls, maury, cahors, madiran, pauillac, margaux, saint_emilion, chinon, auvergne]

great_whites:
  name: {fr: Grands blancs, en: Great whites}
  text:
    fr: "Secs, moelleux ou effervescents, ils montrent tout ce que le raisin sait faire en robe d’or."
    en: "Dry, sweet or sparkling, they show all that a grape can do when dressed in gold."
  need: 12
  wines: [alsace, rangen, champagne, chablis, meursault, pouilly_fuisse, chateau_chalon, condrieu, cassis, cap_corse,
    jurancon, monbazillac, sauternes, layon, vouvray, sancerre, pouilly_fume]

celebration:
  name: {fr: Vins de fête et de dessert, en: Party and pudding wines}
  text:
    fr: "Des bulles pour trinquer, des douceurs pour le gâteau et quatre flacons pour les grands soirs."
    en: "Bubbles for the toast, sweet wines for the cake and four bottles for very special evenings."
  need: 12
  wines: [cremant_alsace, champagne, riceys, meursault, cremant_bourgogne, saint_amour, chateau_chalon,
    clairette_de_die, beaumes_de_venise, cap_corse, banyuls, jurancon, monbazillac, sauternes, layon, saumur, vouvray]

seafood:
  name: {fr: Retour de pêche, en: Catch of the day}
  text:
    fr: "Huîtres, homard, sandre ou bouillabaisse : à chaque prise son blanc, son rosé ou son rouge léger."
    en: "Oysters, lobster, pike-perch or bouillabaisse: a white, a rosé or a light red for every catch."
  need: 12
  wines: [rangen, champagne, chablis, meursault, pouilly_fuisse, chateau_chalon, savoie, condrieu, tavel, cassis,
    cotes_de_provence, entre_deux_mers, muscadet, chinon, sancerre, pouilly_fume]

cheeseboard:
  name: {fr: Plateau de fromages, en: The cheeseboard}
  text:
    fr: "Du munster au roquefort, du comté au crottin, chaque fromage attend son vin."
    en: "From Munster to Roquefort, from Comté to goat’s cheese, each one is waiting for its wine."
  need: 12
  wines: [alsace, champagne, gevrey_chambertin, pouilly_fuisse, morgon, arbois, chateau_chalon, savoie, ajaccio,
    banyuls, madiran, jurancon, saint_emilion, sauternes, layon, vouvray, sancerre, pouilly_fume]

southern_sun:
  name: {fr: Soleil du Midi, en: Southern sunshine}
  text:
    fr: "De l’Aquitaine à la Provence et jusqu’en Corse, mettez en cave le soleil du Sud pour les soirs d’hiver."
    en: "From Aquitaine to Provence and on to Corsica, lay down some southern sunshine for winter evenings."
  need: 12
  wines: [chateauneuf, tavel, beaumes_de_venise, bandol, cassis, cotes_de_provence, patrimonio, ajaccio, cap_corse,
    corbieres, pic_saint_loup, banyuls, maury, madiran, jurancon, sauternes]

heading_west:
  name: {fr: Cap à l’ouest, en: Heading west}
  text:
    fr: "Seine, Loire, Garonne, Adour : suivez les vignes dont les rivières descendent vers la Manche ou l’océan."
    en: "Seine, Loire, Garonne, Adour: follow the vineyards whose rivers run down to the Channel or the ocean."
  need: 12
  wines: [coteaux_champenois, chablis, cahors, madiran, jurancon, monbazillac, gaillac, pauillac, margaux,
    saint_emilion, sauternes, entre_deux_mers, muscadet, chinon, sancerre, pouilly_fume]

eastern_road:
  name: {fr: La route de l’Est, en: The eastern road}
  text:
    fr: "De la Champagne à la Provence, par l’Alsace, la Bourgogne, le Jura et les Alpes."
    en: "From Champagne down to Provence, by way of Alsace, Burgundy, the Jura and the Alps."
  need: 12
  wines: [alsace, rangen, champagne, riceys, coteaux_champenois, chablis, gevrey_chambertin, moulin_a_vent, arbois,
    chateau_chalon, savoie, cote_rotie, chateauneuf, clairette_de_die, bandol, cotes_de_provence]

laying_down:
  name: {fr: Vins de garde, en: For laying down}
  text:
    fr: "Oubliez-les dix ans au fond de la cave : les meilleurs millésimes vous remercieront."
    en: "Forget them at the back of the cellar for ten years: the best vintages will thank you."
  need: 12
  wines: [chablis, gevrey_chambertin, moulin_a_vent, chateau_chalon, cote_rotie, chateauneuf, bandol, banyuls, cahors,
    madiran, jurancon, monbazillac, pauillac, saint_emilion, sauternes, layon, chinon, vouvray]

hills:
  name: {fr: Vignes en pente, en: Head for heights}
  text:
    fr: "Terrasses, volcans et pieds de montagne : ici, les vendangeurs ont de bons mollets."
    en: "Terraces, volcanoes and mountain foothills: grape pickers need strong legs here."
  need: 12
  wines: [alsace, rangen, arbois, chateau_chalon, savoie, bugey, cote_rotie, condrieu, clairette_de_die,
    beaumes_de_venise, bandol, patrimonio, cap_corse, pic_saint_loup, banyuls, maury, jurancon, auvergne]

single_grape:
  name: {fr: Les solistes, en: The soloists}
  text:
    fr: "Un seul cépage fait ces vins, ou y tient le premier rôle : apprenez à reconnaître chaque voix."
    en: "A single grape makes each of these wines, or takes the lead in it: learn to tell each voice apart."
  need: 12
  wines: [alsace, rangen, chablis, gevrey_chambertin, morgon, chateau_chalon, condrieu, beaumes_de_venise, patrimonio,
    cap_corse, cahors, muscadet, layon, chinon, vouvray, sancerre]

sunday_lunch:
  name: {fr: Déjeuner du dimanche, en: Sunday lunch}
  text:
    fr: "Des bulles à l’arrivée, un beau rouge sur le rôti, un moelleux avec la tarte : toute la famille est là."
    en: "Fizz on arrival, a fine red with the roast and a sweet wine with the tart: the whole family is coming."
  need: 12
  wines: [cremant_alsace, champagne, gevrey_chambertin, morgon, moulin_a_vent, arbois, cote_rotie, chateauneuf,
    bandol, corbieres, pic_saint_loup, cahors, madiran, monbazillac, margaux, saint_emilion, layon]

history:
  name: {fr: Vins d’histoire, en: History in a glass}
  text:
    fr: "Rois, papes, moines et écrivains : chacune de ces bouteilles a une histoire à raconter."
    en: "Kings, popes, monks and writers: every one of these bottles has a tale to tell."
  need: 12
  wines: [champagne, riceys, gevrey_chambertin, arbois, cote_rotie, chateauneuf, clairette_de_die, limoux, banyuls,
    cahors, jurancon, monbazillac, margaux, saint_emilion, chinon, vouvray]

aperitif:
  name: {fr: L’heure de l’apéritif, en: Aperitif time}
  text:
    fr: "Sortez les olives et les gougères : voici de quoi accueillir tous les voisins."
    en: "Put out the olives and the cheese puffs: here is something to welcome every neighbour."
  need: 12
  wines: [cremant_alsace, champagne, chablis, cremant_bourgogne, saint_amour, macvin, savoie, bugey,
    beaumes_de_venise, cassis, cotes_de_provence, cap_corse, banyuls, maury, jurancon, sauternes, vouvray, sancerre]
