# The road map of France, in WGS84 degrees.
# Towns: GeoNames (geonames.org), CC BY 4.0, with INSEE's spellings (Licence Ouverte).
# Vineyards: centres of the appellations' areas, derived from INAO and geo.api.gouv.fr data (Licence Ouverte 2.0)
# by the rhannequin/terroir project. A few widespread appellations stand at one of their towns instead (GeoNames).
# Coast and borders: Natural Earth 1:10m (public domain), simplified.
# Coordinates are rounded to three decimals. The ferries and the State cellar are placed where there is room.
type: graph
start: depart
squares:
  depart: {kind: start, name: {fr: Départ, en: Start}, lat: 48.853, lon: 2.349}
  meaux: {kind: surprise, name: Meaux, lat: 48.96, lon: 2.879}
  chateau_thierry: {kind: producer, name: Château-Thierry, lat: 49.046, lon: 3.403}
  champagne: {kind: bottle, name: Champagne, card: champagne, region: champagne, lat: 49.04, lon: 3.959}
  reims: {kind: auction, name: Reims, lat: 49.265, lon: 4.029}
  coteaux_champenois: {kind: bottle, name: Coteaux champenois, card: coteaux_champenois, region: champagne,
    lat: 49.08, lon: 4.148}
  metz: {kind: customs, name: Metz, lat: 49.119, lon: 6.173}
  nancy: {kind: question, name: Nancy, lat: 48.684, lon: 6.185}
  strasbourg: {kind: fair, name: Strasbourg, lat: 48.584, lon: 7.745}
  cremant_alsace: {kind: bottle, name: Crémant d’Alsace, card: cremant_alsace, region: alsace, lat: 48.463, lon: 7.481}
  alsace: {kind: bottle, name: Alsace, card: alsace, region: alsace, lat: 48.167, lon: 7.297}
  colmar: {kind: question, name: Colmar, lat: 48.081, lon: 7.356}
  rangen: {kind: bottle, name: Alsace grand cru Rangen, card: rangen, region: alsace, lat: 47.808, lon: 7.103}
  besancon: {kind: surprise, name: Besançon, lat: 47.249, lon: 6.018}
  amiens: {kind: question, name: Amiens, lat: 49.9, lon: 2.3}
  lille: {kind: surprise, name: Lille, lat: 50.634, lon: 3.055}
  rouen: {kind: surprise, name: Rouen, lat: 49.443, lon: 1.099}
  caen: {kind: dinner, name: Caen, lat: 49.186, lon: -0.359}
  rennes: {kind: barter, name: Rennes, lat: 48.111, lon: -1.674}
  nantes: {kind: surprise, name: Nantes, lat: 47.217, lon: -1.553}
  chartres: {kind: surprise, name: Chartres, lat: 48.447, lon: 1.489}
  le_mans: {kind: police, name: Le Mans, lat: 48.002, lon: 0.203}
  angers: {kind: surprise, name: Angers, lat: 47.472, lon: -0.552}
  orleans: {kind: surprise, name: Orléans, lat: 47.903, lon: 1.904}
  blois: {kind: question, name: Blois, lat: 47.594, lon: 1.329}
  vouvray: {kind: bottle, name: Vouvray, card: vouvray, region: loire, lat: 47.431, lon: 0.804}
  tours: {kind: blind_tasting, name: Tours, lat: 47.395, lon: 0.704}
  chinon: {kind: bottle, name: Chinon, card: chinon, region: loire, lat: 47.169, lon: 0.243}
  saumur: {kind: bottle, name: Saumur, card: saumur, region: loire, lat: 47.264, lon: -0.084}
  layon: {kind: bottle, name: Coteaux du Layon, card: layon, region: loire, lat: 47.279, lon: -0.574}
  muscadet: {kind: bottle, name: Muscadet, card: muscadet, region: loire, lat: 47.176, lon: -1.443}
  bourges: {kind: question, name: Bourges, lat: 47.083, lon: 2.4}
  sancerre: {kind: bottle, name: Sancerre, card: sancerre, region: loire, lat: 47.325, lon: 2.822}
  pouilly_fume: {kind: bottle, name: Pouilly-Fumé, card: pouilly_fume, region: loire, lat: 47.282, lon: 2.98}
  vezelay: {kind: surprise, name: Vézelay, lat: 47.466, lon: 3.746}
  auxerre: {kind: producer, name: Auxerre, lat: 47.8, lon: 3.57}
  chablis: {kind: bottle, name: Chablis, card: chablis, region: burgundy, lat: 47.806, lon: 3.793}
  riceys: {kind: bottle, name: Rosé des Riceys, card: riceys, region: champagne, lat: 48.0, lon: 4.373}
  troyes: {kind: question, name: Troyes, lat: 48.301, lon: 4.085}
  cremant_bourgogne: {kind: bottle, name: Crémant de Bourgogne, card: cremant_bourgogne, region: burgundy,
    lat: 47.859, lon: 4.574}
  dijon: {kind: dinner, name: Dijon, lat: 47.313, lon: 5.014}
  gevrey_chambertin: {kind: bottle, name: Gevrey-Chambertin, card: gevrey_chambertin, region: burgundy,
    lat: 47.219, lon: 4.987}
  beaune: {kind: auction, name: Beaune, lat: 47.024, lon: 4.839}
  meursault: {kind: bottle, name: Meursault, card: meursault, region: burgundy, lat: 46.972, lon: 4.775}
  chalon_sur_saone: {kind: surprise, name: Chalon-sur-Saône, lat: 46.781, lon: 4.854}
  macon: {kind: blind_tasting, name: Mâcon, lat: 46.314, lon: 4.828}
  arbois: {kind: bottle, name: Arbois, card: arbois, region: jura_savoie, lat: 46.888, lon: 5.773}
  poligny: {kind: question, name: Poligny, lat: 46.837, lon: 5.705}
  chateau_chalon: {kind: bottle, name: Château-Chalon, card: chateau_chalon, region: jura_savoie,
    lat: 46.759, lon: 5.647}
  macvin: {kind: bottle, name: Macvin du Jura, card: macvin, region: jura_savoie, lat: 46.675, lon: 5.556}
  bugey: {kind: bottle, name: Bugey, card: bugey, region: jura_savoie, lat: 46.085, lon: 5.411}
  annecy: {kind: customs, name: Annecy, lat: 45.909, lon: 6.126}
  savoie: {kind: bottle, name: Vin de Savoie, card: savoie, region: jura_savoie, lat: 45.566, lon: 5.921}
  grenoble: {kind: birthday, name: Grenoble, lat: 45.179, lon: 5.715}
  clairette_de_die: {kind: bottle, name: Clairette de Die, card: clairette_de_die, region: rhone,
    lat: 44.71, lon: 5.336}
  valence: {kind: surprise, name: Valence, lat: 44.926, lon: 4.91}
  pouilly_fuisse: {kind: bottle, name: Pouilly-Fuissé, card: pouilly_fuisse, region: burgundy, lat: 46.278, lon: 4.745}
  saint_amour: {kind: bottle, name: Saint-Amour, card: saint_amour, region: beaujolais, lat: 46.239, lon: 4.735}
  moulin_a_vent: {kind: bottle, name: Moulin-à-Vent, card: moulin_a_vent, region: beaujolais, lat: 46.202, lon: 4.729}
  morgon: {kind: bottle, name: Morgon, card: morgon, region: beaujolais, lat: 46.161, lon: 4.662}
  beaujeu: {kind: producer, name: Beaujeu, lat: 46.154, lon: 4.588}
  lyon: {kind: dinner, name: Lyon, lat: 45.749, lon: 4.848}
  cote_rotie: {kind: bottle, name: Côte-Rôtie, card: cote_rotie, region: rhone, lat: 45.503, lon: 4.803}
  condrieu: {kind: bottle, name: Condrieu, card: condrieu, region: rhone, lat: 45.475, lon: 4.752}
  montelimar: {kind: police, name: Montélimar, lat: 44.555, lon: 4.755}
  orange: {kind: producer, name: Orange, lat: 44.138, lon: 4.81}
  saint_pourcain: {kind: producer, name: Saint-Pourçain, lat: 46.307, lon: 3.289}
  roanne: {kind: dinner, name: Roanne, lat: 46.036, lon: 4.068}
  auvergne: {kind: bottle, name: Côtes d’Auvergne, card: auvergne, region: loire, lat: 45.728, lon: 3.179}
  le_puy_en_velay: {kind: police, name: Le Puy-en-Velay, lat: 45.044, lon: 3.885}
  limoges: {kind: jackpot, name: Limoges, lat: 45.834, lon: 1.248}
  la_rochelle: {kind: question, name: La Rochelle, lat: 46.163, lon: -1.152}
  cognac: {kind: customs, name: Cognac, lat: 45.696, lon: -0.329}
  pauillac: {kind: bottle, name: Pauillac, card: pauillac, region: bordeaux, lat: 45.198, lon: -0.755}
  margaux: {kind: bottle, name: Margaux, card: margaux, region: bordeaux, lat: 45.017, lon: -0.689}
  bordeaux: {kind: auction, name: Bordeaux, lat: 44.841, lon: -0.581}
  poitiers: {kind: question, name: Poitiers, lat: 46.583, lon: 0.344}
  bergerac: {kind: police, name: Bergerac, lat: 44.852, lon: 0.482}
  entre_deux_mers: {kind: bottle, name: Entre-deux-Mers, card: entre_deux_mers, region: bordeaux,
    lat: 44.749, lon: -0.162}
  libourne: {kind: surprise, name: Libourne, lat: 44.914, lon: -0.242}
  saint_emilion: {kind: bottle, name: Saint-Émilion, card: saint_emilion, region: bordeaux, lat: 44.895, lon: -0.172}
  monbazillac: {kind: bottle, name: Monbazillac, card: monbazillac, region: south_west, lat: 44.795, lon: 0.479}
  agen: {kind: producer, name: Agen, lat: 44.202, lon: 0.621}
  cahors: {kind: bottle, name: Cahors, card: cahors, region: south_west, lat: 44.456, lon: 1.439}
  rodez: {kind: question, name: Rodez, lat: 44.353, lon: 2.573}
  millau: {kind: surprise, name: Millau, lat: 44.1, lon: 3.078}
  pic_saint_loup: {kind: bottle, name: Pic Saint-Loup, card: pic_saint_loup, region: languedoc_roussillon,
    lat: 43.787, lon: 3.881}
  sauternes: {kind: bottle, name: Sauternes, card: sauternes, region: bordeaux, lat: 44.534, lon: -0.344}
  mont_de_marsan: {kind: surprise, name: Mont-de-Marsan, lat: 43.89, lon: -0.497}
  bayonne: {kind: customs, name: Bayonne, lat: 43.493, lon: -1.473}
  saint_jean_pied_de_port: {kind: surprise, name: Saint-Jean-Pied-de-Port, lat: 43.165, lon: -1.237}
  jurancon: {kind: bottle, name: Jurançon, card: jurancon, region: south_west, lat: 43.272, lon: -0.412}
  pau: {kind: question, name: Pau, lat: 43.311, lon: -0.356}
  madiran: {kind: bottle, name: Madiran, card: madiran, region: south_west, lat: 43.55, lon: -0.059}
  auch: {kind: producer, name: Auch, lat: 43.646, lon: 0.589}
  toulouse: {kind: fair, name: Toulouse, lat: 43.604, lon: 1.444}
  gaillac: {kind: bottle, name: Gaillac, card: gaillac, region: south_west, lat: 43.912, lon: 1.89}
  carcassonne: {kind: question, name: Carcassonne, lat: 43.217, lon: 2.349}
  limoux: {kind: bottle, name: Blanquette de Limoux, card: limoux, region: languedoc_roussillon,
    lat: 43.046, lon: 2.245}
  maury: {kind: bottle, name: Maury, card: maury, region: languedoc_roussillon, lat: 42.816, lon: 2.619}
  banyuls: {kind: bottle, name: Banyuls, card: banyuls, region: languedoc_roussillon, lat: 42.474, lon: 3.103}
  perpignan: {kind: surprise, name: Perpignan, lat: 42.698, lon: 2.895}
  corbieres: {kind: bottle, name: Corbières, card: corbieres, region: languedoc_roussillon, lat: 43.051, lon: 2.788}
  narbonne: {kind: blind_tasting, name: Narbonne, lat: 43.184, lon: 3.001}
  beziers: {kind: dinner, name: Béziers, lat: 43.341, lon: 3.214}
  montpellier: {kind: surprise, name: Montpellier, lat: 43.611, lon: 3.876}
  nimes: {kind: question, name: Nîmes, lat: 43.837, lon: 4.358}
  tavel: {kind: bottle, name: Tavel, card: tavel, region: rhone, lat: 44.009, lon: 4.687}
  beaumes_de_venise: {kind: bottle, name: Muscat de Beaumes-de-Venise, card: beaumes_de_venise, region: rhone,
    lat: 44.122, lon: 5.028}
  chateauneuf: {kind: bottle, name: Châteauneuf-du-Pape, card: chateauneuf, region: rhone, lat: 44.06, lon: 4.826}
  avignon: {kind: auction, name: Avignon, lat: 43.948, lon: 4.809}
  aix_en_provence: {kind: barter, name: Aix-en-Provence, lat: 43.528, lon: 5.45}
  marseille: {kind: customs, name: Marseille, lat: 43.297, lon: 5.381}
  cassis: {kind: bottle, name: Cassis, card: cassis, region: provence, lat: 43.218, lon: 5.55}
  bandol: {kind: bottle, name: Bandol, card: bandol, region: provence, lat: 43.147, lon: 5.749}
  toulon: {kind: surprise, name: Toulon, lat: 43.124, lon: 5.928}
  cotes_de_provence: {kind: bottle, name: Côtes de Provence, card: cotes_de_provence, region: provence,
    lat: 43.359, lon: 6.257}
  saint_tropez: {kind: police, name: Saint-Tropez, lat: 43.268, lon: 6.641}
  nice: {kind: jackpot, name: Nice, lat: 43.703, lon: 7.266}
  ajaccio: {kind: bottle, name: Ajaccio, card: ajaccio, region: corsica, lat: 41.923, lon: 8.706}
  corte: {kind: surprise, name: Corte, lat: 42.31, lon: 9.149}
  patrimonio: {kind: bottle, name: Patrimonio, card: patrimonio, region: corsica, lat: 42.709, lon: 9.365}
  bastia: {kind: question, name: Bastia, lat: 42.702, lon: 9.451}
  cap_corse: {kind: bottle, name: Muscat du Cap Corse, card: cap_corse, region: corsica, lat: 42.83, lon: 9.391}
  ferry_1: {kind: ferry, name: {fr: Au large de Toulon, en: Off Toulon}, lat: 42.55, lon: 5.9}
  ferry_2: {kind: ferry, name: {fr: Au large des Sanguinaires, en: Off the Sanguinaires}, lat: 41.8, lon: 7.8}
  ferry_3: {kind: ferry, name: {fr: Mer Ligure, en: Ligurian Sea}, lat: 43.25, lon: 8.35}
  state_cellar: {kind: state_cellar, name: {fr: Cave de l’État, en: State cellar},
    lat: 48.28, lon: -3.2, off_road: true}
roads:  # each is a chain of squares joined one to the next
  # In this order, a program that always takes the first road tours past Départ, a fair and a jackpot, so its game ends.
  - [montpellier, nimes, tavel, orange, beaumes_de_venise, chateauneuf, avignon, aix_en_provence, marseille, cassis,
     bandol, toulon, cotes_de_provence, saint_tropez, nice]
  - [macvin, macon, pouilly_fuisse, saint_amour, moulin_a_vent, morgon, beaujeu]
  - [nantes, la_rochelle, cognac, pauillac, margaux, bordeaux]
  - [ajaccio, corte, patrimonio, bastia, cap_corse]
  - [bourges, saint_pourcain, auvergne, le_puy_en_velay, condrieu]
  - [depart, meaux, chateau_thierry, champagne, reims, coteaux_champenois, metz, nancy, strasbourg, cremant_alsace,
     alsace, colmar, rangen, besancon]
  - [chartres, orleans, blois, vouvray, tours, chinon, saumur, angers, layon, muscadet, nantes]
  - [beaujeu, lyon, cote_rotie, condrieu, valence, montelimar, orange]
  - [nimes, marseille]
  - [depart, rouen, caen, rennes, nantes]
  - [bordeaux, entre_deux_mers, libourne, saint_emilion, bergerac, monbazillac, agen, cahors, rodez, millau,
     pic_saint_loup]
  - [dijon, besancon, arbois, poligny, chateau_chalon, macvin, bugey, annecy, savoie, grenoble, clairette_de_die,
     valence]
  - [beaujeu, roanne, auvergne, limoges]
  - [chinon, poitiers, limoges, bergerac]
  - [depart, chartres, le_mans, angers]
  - [bordeaux, sauternes, mont_de_marsan, bayonne, saint_jean_pied_de_port, jurancon, pau, madiran, auch, toulouse]
  - [blois, bourges, sancerre, pouilly_fume, vezelay, auxerre]
  - [cahors, gaillac, toulouse, carcassonne, limoux, maury, banyuls, perpignan, corbieres, narbonne, beziers,
     montpellier, pic_saint_loup]
  - [depart, auxerre, chablis, riceys]
  - [depart, amiens, lille, reims]
  - [champagne, troyes, riceys, cremant_bourgogne, dijon, gevrey_chambertin, beaune, meursault, chalon_sur_saone,
     macon]
ferries:  # the same, drawn as sea crossings
  - [marseille, ferry_1, ferry_2, ajaccio]
  - [nice, ferry_3, cap_corse]
# These are the points that `outline: France` gives, made coarser. Listing them spares this pack the atlas.
outline:  # rings of [lon, lat]
  - [[2.52, 51.09], [1.92, 51], [1.58, 50.87], [1.61, 50.79], [1.56, 50.68], [1.61, 50.55], [1.55, 50.41],
     [1.61, 50.37], [1.55, 50.35], [1.54, 50.28], [1.67, 50.19], [1.52, 50.22], [1.47, 50.13], [1.22, 49.98],
     [0.6, 49.86], [0.24, 49.73], [0.17, 49.69], [0.07, 49.52], [0.12, 49.49], [0.34, 49.46], [0.49, 49.49],
     [0.41, 49.45], [0.16, 49.41], [0.01, 49.34], [-0.22, 49.28], [-0.41, 49.34], [-0.94, 49.39], [-1.07, 49.4],
     [-1.12, 49.35], [-1.18, 49.36], [-1.19, 49.43], [-1.31, 49.56], [-1.23, 49.62], [-1.26, 49.7], [-1.41, 49.71],
     [-1.61, 49.65], [-1.94, 49.72], [-1.95, 49.68], [-1.84, 49.62], [-1.89, 49.53], [-1.82, 49.45], [-1.82, 49.38],
     [-1.7, 49.36], [-1.62, 49.22], [-1.55, 49.23], [-1.61, 49.22], [-1.57, 49.14], [-1.61, 49.1], [-1.59, 49.03],
     [-1.51, 49.03], [-1.55, 49.03], [-1.54, 48.94], [-1.6, 48.85], [-1.55, 48.75], [-1.36, 48.64], [-1.8, 48.62],
     [-1.86, 48.64], [-1.84, 48.71], [-1.95, 48.7], [-2.03, 48.64], [-1.95, 48.58], [-1.98, 48.59], [-1.94, 48.53],
     [-1.98, 48.51], [-2.05, 48.65], [-2.21, 48.58], [-2.25, 48.65], [-2.33, 48.63], [-2.28, 48.67], [-2.32, 48.7],
     [-2.39, 48.65], [-2.49, 48.65], [-2.46, 48.64], [-2.68, 48.51], [-2.95, 48.73], [-2.93, 48.77], [-3.04, 48.79],
     [-3.02, 48.83], [-3.12, 48.76], [-3.08, 48.83], [-3.1, 48.88], [-3.22, 48.79], [-3.21, 48.87], [-3.4, 48.81],
     [-3.52, 48.84], [-3.58, 48.79], [-3.53, 48.74], [-3.58, 48.73], [-3.57, 48.69], [-3.81, 48.73], [-3.84, 48.67],
     [-3.86, 48.69], [-3.85, 48.63], [-3.89, 48.68], [-3.96, 48.66], [-3.97, 48.73], [-4.06, 48.69], [-4.17, 48.69],
     [-4.19, 48.65], [-4.31, 48.64], [-4.34, 48.68], [-4.56, 48.63], [-4.53, 48.6], [-4.61, 48.6], [-4.58, 48.57],
     [-4.72, 48.57], [-4.76, 48.52], [-4.77, 48.34], [-4.6, 48.35], [-4.29, 48.43], [-4.45, 48.34], [-4.27, 48.36],
     [-4.33, 48.32], [-4.19, 48.31], [-4.52, 48.3], [-4.55, 48.35], [-4.58, 48.29], [-4.63, 48.29], [-4.55, 48.25],
     [-4.56, 48.18], [-4.49, 48.24], [-4.38, 48.23], [-4.3, 48.2], [-4.29, 48.12], [-4.7, 48.08], [-4.73, 48.04],
     [-4.53, 48.03], [-4.43, 47.98], [-4.35, 47.86], [-4.37, 47.81], [-4.18, 47.81], [-4.15, 47.84], [-4.19, 47.87],
     [-4.11, 47.87], [-4.13, 47.92], [-4.11, 47.88], [-4.01, 47.85], [-3.96, 47.9], [-3.85, 47.8], [-3.53, 47.78],
     [-3.45, 47.7], [-3.36, 47.72], [-3.38, 47.74], [-3.28, 47.79], [-3.36, 47.71], [-3.28, 47.69], [-3.36, 47.7],
     [-3.22, 47.66], [-3.16, 47.71], [-3.19, 47.75], [-3.12, 47.73], [-3.2, 47.64], [-3.14, 47.6], [-3.13, 47.48],
     [-3.08, 47.48], [-3.12, 47.6], [-3.07, 47.58], [-3.01, 47.61], [-2.94, 47.56], [-2.98, 47.66], [-2.92, 47.6],
     [-2.79, 47.64], [-2.72, 47.6], [-2.71, 47.64], [-2.69, 47.6], [-2.74, 47.55], [-2.91, 47.56], [-2.82, 47.5],
     [-2.68, 47.5], [-2.58, 47.55], [-2.63, 47.52], [-2.36, 47.51], [-2.5, 47.49], [-2.45, 47.43], [-2.39, 47.42],
     [-2.56, 47.38], [-2.44, 47.31], [-2.54, 47.3], [-2.28, 47.25], [-2.15, 47.31], [-2.01, 47.32], [-1.73, 47.21],
     [-1.93, 47.29], [-2.15, 47.28], [-2.17, 47.17], [-2.24, 47.14], [-2.03, 47.09], [-1.99, 47.03], [-2.12, 46.9],
     [-2.12, 46.82], [-1.91, 46.69], [-1.82, 46.59], [-1.79, 46.49], [-1.79, 46.53], [-1.63, 46.43], [-1.48, 46.41],
     [-1.45, 46.34], [-1.37, 46.35], [-1.24, 46.28], [-1.18, 46.33], [-1.12, 46.31], [-1.11, 46.26], [-1.18, 46.23],
     [-1.21, 46.17], [-1.12, 46.13], [-1.05, 46.03], [-1.11, 46.02], [-1.07, 45.9], [-1.15, 45.87], [-1.12, 45.81],
     [-0.99, 45.72], [-1.16, 45.81], [-1.23, 45.79], [-1.25, 45.71], [-1.08, 45.66], [-0.8, 45.48], [-0.72, 45.36],
     [-0.66, 45.1], [-0.49, 45], [-0.6, 45.02], [-0.54, 44.98], [-0.54, 44.9], [-0.57, 45], [-0.72, 45.13],
     [-0.77, 45.33], [-1.08, 45.57], [-1.13, 45.51], [-1.26, 44.63], [-1.17, 44.78], [-1.04, 44.67], [-1.19, 44.66],
     [-1.26, 44.56], [-1.28, 44.3], [-1.48, 43.58], [-1.66, 43.4], [-1.79, 43.39], [-1.75, 43.3], [-1.66, 43.3],
     [-1.62, 43.25], [-1.54, 43.28], [-1.4, 43.24], [-1.43, 43.13], [-1.49, 43.08], [-1.44, 43.04], [-1.37, 43.03],
     [-1.35, 43.09], [-1.29, 43.11], [-1.31, 43.07], [-1.15, 43.01], [-0.94, 42.95], [-0.76, 42.95], [-0.74, 42.88],
     [-0.57, 42.77], [-0.32, 42.84], [-0.23, 42.79], [-0.16, 42.8], [-0.12, 42.72], [-0.04, 42.69], [0.17, 42.73],
     [0.28, 42.67], [0.35, 42.72], [0.39, 42.69], [0.64, 42.68], [0.66, 42.84], [0.81, 42.83], [1.09, 42.77],
     [1.15, 42.71], [1.34, 42.71], [1.43, 42.59], [1.53, 42.65], [1.72, 42.61], [1.76, 42.56], [1.72, 42.55],
     [1.71, 42.49], [1.93, 42.44], [2.01, 42.35], [2.14, 42.42], [2.28, 42.43], [2.52, 42.33], [2.66, 42.34],
     [2.64, 42.37], [2.69, 42.41], [2.93, 42.47], [3.18, 42.43], [3.14, 42.52], [3.05, 42.55], [3.04, 42.68],
     [3.04, 42.94], [3.11, 43.11], [3.32, 43.26], [3.51, 43.28], [3.62, 43.38], [3.95, 43.54], [4.11, 43.55],
     [4.16, 43.47], [4.51, 43.46], [4.58, 43.43], [4.59, 43.36], [4.82, 43.35], [4.74, 43.42], [4.7, 43.58],
     [4.76, 43.42], [4.86, 43.34], [4.9, 43.37], [4.87, 43.37], [4.87, 43.42], [5.05, 43.43], [5.01, 43.52],
     [5.03, 43.56], [5.14, 43.49], [5.23, 43.48], [5.17, 43.43], [5.03, 43.41], [5.03, 43.34], [5.29, 43.35],
     [5.37, 43.27], [5.35, 43.22], [5.53, 43.21], [5.61, 43.16], [5.67, 43.18], [5.86, 43.05], [5.95, 43.08],
     [5.88, 43.12], [5.94, 43.13], [6.03, 43.08], [6.11, 43.08], [6.13, 43.05], [6.1, 43.03], [6.18, 43.04],
     [6.15, 43.07], [6.19, 43.11], [6.38, 43.09], [6.4, 43.15], [6.66, 43.19], [6.69, 43.27], [6.59, 43.27],
     [6.72, 43.35], [6.73, 43.41], [6.89, 43.43], [6.98, 43.55], [7.13, 43.55], [7.15, 43.66], [7.2, 43.64],
     [7.37, 43.72], [7.41, 43.76], [7.44, 43.74], [7.5, 43.79], [7.48, 43.87], [7.69, 44.07], [7.66, 44.18],
     [7.33, 44.12], [6.97, 44.25], [6.87, 44.37], [6.92, 44.44], [6.84, 44.53], [6.95, 44.62], [6.96, 44.68],
     [7.05, 44.69], [7, 44.83], [6.75, 44.91], [6.72, 45.01], [6.6, 45.1], [6.74, 45.16], [6.84, 45.13],
     [6.96, 45.21], [7.06, 45.22], [7.16, 45.41], [6.98, 45.51], [6.96, 45.64], [6.8, 45.72], [6.8, 45.83],
     [6.95, 45.86], [7.02, 45.92], [6.92, 46.05], [6.85, 46.05], [6.87, 46.11], [6.77, 46.13], [6.83, 46.27],
     [6.75, 46.35], [6.79, 46.41], [6.48, 46.45], [6.27, 46.38], [6.21, 46.31], [6.28, 46.24], [6.14, 46.15],
     [5.96, 46.13], [5.98, 46.17], [5.96, 46.2], [6.09, 46.25], [6.13, 46.37], [6.05, 46.42], [6.15, 46.55],
     [6.12, 46.58], [6.43, 46.76], [6.44, 46.94], [6.67, 47.02], [6.69, 47.08], [7.04, 47.33], [7, 47.37],
     [6.87, 47.35], [6.99, 47.45], [6.97, 47.49], [7.18, 47.49], [7.17, 47.44], [7.24, 47.42], [7.38, 47.43],
     [7.43, 47.46], [7.41, 47.49], [7.48, 47.49], [7.48, 47.54], [7.59, 47.59], [7.51, 47.71], [7.62, 47.97],
     [7.58, 48.12], [7.75, 48.34], [7.74, 48.41], [7.81, 48.52], [7.81, 48.62], [7.97, 48.76], [8.09, 48.81],
     [8.2, 48.96], [7.93, 49.03], [7.64, 49.04], [7.41, 49.17], [7.27, 49.1], [7.08, 49.14], [7.04, 49.11],
     [7.01, 49.18], [6.92, 49.21], [6.83, 49.21], [6.82, 49.15], [6.71, 49.16], [6.7, 49.21], [6.56, 49.33],
     [6.58, 49.36], [6.51, 49.42], [6.39, 49.47], [6.19, 49.5], [5.96, 49.44], [5.75, 49.55], [5.46, 49.5],
     [5.4, 49.6], [5.3, 49.61], [5.26, 49.69], [5.17, 49.69], [4.97, 49.8], [4.85, 49.79], [4.86, 49.91],
     [4.78, 49.96], [4.87, 50.14], [4.82, 50.16], [4.68, 50.08], [4.65, 49.98], [4.43, 49.93], [4.13, 49.98],
     [4.14, 50.02], [4.21, 50.06], [4.18, 50.13], [4.13, 50.13], [4.2, 50.26], [4.12, 50.26], [4, 50.34],
     [3.75, 50.35], [3.7, 50.3], [3.61, 50.48], [3.27, 50.53], [3.24, 50.67], [3.13, 50.78], [2.97, 50.76],
     [2.89, 50.7], [2.79, 50.72], [2.59, 50.84], [2.61, 50.96]]
  - [[-1.41, 46.05], [-1.38, 45.98], [-1.21, 45.81], [-1.18, 45.9], [-1.23, 45.99]]
  - [[-1.56, 46.25], [-1.25, 46.16], [-1.41, 46.24], [-1.49, 46.22], [-1.48, 46.26]]
  - [[8.54, 42.23], [8.59, 42.17], [8.56, 42.15], [8.7, 42.11], [8.74, 42.06], [8.65, 41.98], [8.59, 41.97],
     [8.61, 41.9], [8.76, 41.93], [8.8, 41.91], [8.75, 41.85], [8.79, 41.82], [8.65, 41.75], [8.92, 41.7],
     [8.8, 41.64], [8.79, 41.56], [8.94, 41.49], [9.08, 41.48], [9.12, 41.44], [9.1, 41.4], [9.22, 41.37],
     [9.25, 41.43], [9.21, 41.41], [9.21, 41.45], [9.27, 41.47], [9.27, 41.53], [9.35, 41.58], [9.28, 41.6],
     [9.29, 41.63], [9.35, 41.62], [9.4, 41.71], [9.4, 41.95], [9.56, 42.15], [9.53, 42.56], [9.44, 42.64],
     [9.48, 42.8], [9.46, 42.99], [9.35, 43], [9.36, 42.93], [9.31, 42.84], [9.34, 42.75], [9.29, 42.67],
     [9.24, 42.72], [9.12, 42.73], [9.05, 42.66], [8.8, 42.61], [8.79, 42.56], [8.71, 42.58], [8.66, 42.43],
     [8.55, 42.37], [8.55, 42.34], [8.63, 42.34], [8.61, 42.31], [8.69, 42.27]]
  - [[-3.26, 47.38], [-3.22, 47.31], [-3.07, 47.3]]
  - [[1.95, 42.46], [1.97, 42.49], [2, 42.44]]
  - [[-2.3, 47.03], [-2.14, 46.91], [-2.2, 47.02]]
nearby_land:
  - [[-1.79, 43.39], [-2.13, 43.29], [-2.66, 43.41], [-2.69, 43.37], [-2.77, 43.45], [-2.95, 43.43], [-3.03, 43.38],
     [-3.01, 43.32], [-3.46, 43.41], [-3.5, 43.43], [-3.43, 43.47], [-3.58, 43.52], [-3.81, 43.42], [-3.84, 43.45],
     [-3.77, 43.48], [-3.83, 43.5], [-4.48, 43.38], [-5.3, 43.54], [-5.41, 43.51], [-5.39, 43.55], [-5.68, 43.56],
     [-5.85, 43.66], [-5.91, 43.59], [-6.6, 43.58], [-6.6, 40.35], [0.39, 40.35], [0.56, 40.59], [0.73, 40.63],
     [0.59, 40.58], [0.68, 40.56], [0.86, 40.69], [0.87, 40.73], [0.69, 40.79], [0.99, 41.04], [2.06, 41.27],
     [2.3, 41.47], [3.15, 41.84], [3.24, 41.97], [3.12, 42.22], [3.26, 42.24], [3.32, 42.32], [3.19, 42.35],
     [3.18, 42.43], [2.93, 42.47], [2.69, 42.41], [2.64, 42.37], [2.66, 42.34], [2.52, 42.33], [2.28, 42.43],
     [2.14, 42.42], [2.01, 42.35], [1.93, 42.44], [1.71, 42.49], [1.72, 42.55], [1.76, 42.56], [1.72, 42.61],
     [1.53, 42.65], [1.43, 42.59], [1.34, 42.71], [1.15, 42.71], [1.09, 42.77], [0.81, 42.83], [0.66, 42.84],
     [0.64, 42.68], [0.39, 42.69], [0.35, 42.72], [0.28, 42.67], [0.17, 42.73], [-0.04, 42.69], [-0.12, 42.72],
     [-0.16, 42.8], [-0.23, 42.79], [-0.32, 42.84], [-0.57, 42.77], [-0.74, 42.88], [-0.76, 42.95], [-0.94, 42.95],
     [-1.15, 43.01], [-1.31, 43.07], [-1.29, 43.11], [-1.35, 43.09], [-1.37, 43.03], [-1.44, 43.04], [-1.49, 43.08],
     [-1.43, 43.13], [-1.4, 43.24], [-1.54, 43.28], [-1.62, 43.25], [-1.66, 43.3], [-1.75, 43.3]]
  - [[2.52, 51.09], [2.61, 50.96], [2.59, 50.84], [2.79, 50.72], [2.89, 50.7], [2.97, 50.76], [3.13, 50.78],
     [3.24, 50.67], [3.27, 50.53], [3.61, 50.48], [3.7, 50.3], [3.75, 50.35], [4, 50.34], [4.12, 50.26], [4.2, 50.26],
     [4.13, 50.13], [4.18, 50.13], [4.21, 50.06], [4.14, 50.02], [4.13, 49.98], [4.43, 49.93], [4.65, 49.98],
     [4.68, 50.08], [4.82, 50.16], [4.87, 50.14], [4.78, 49.96], [4.86, 49.91], [4.85, 49.79], [4.97, 49.8],
     [5.17, 49.69], [5.26, 49.69], [5.3, 49.61], [5.4, 49.6], [5.46, 49.5], [5.75, 49.55], [5.96, 49.44],
     [6.19, 49.5], [6.39, 49.47], [6.51, 49.42], [6.58, 49.36], [6.56, 49.33], [6.7, 49.21], [6.71, 49.16],
     [6.82, 49.15], [6.83, 49.21], [6.92, 49.21], [7.01, 49.18], [7.04, 49.11], [7.08, 49.14], [7.27, 49.1],
     [7.41, 49.17], [7.64, 49.04], [7.93, 49.03], [8.2, 48.96], [8.09, 48.81], [7.97, 48.76], [7.81, 48.62],
     [7.81, 48.52], [7.74, 48.41], [7.75, 48.34], [7.58, 48.12], [7.62, 47.97], [7.51, 47.71], [7.59, 47.59],
     [7.48, 47.54], [7.48, 47.49], [7.41, 47.49], [7.43, 47.46], [7.38, 47.43], [7.24, 47.42], [7.17, 47.44],
     [7.18, 47.49], [6.97, 47.49], [6.99, 47.45], [6.87, 47.35], [7, 47.37], [7.04, 47.33], [6.69, 47.08],
     [6.67, 47.02], [6.44, 46.94], [6.43, 46.76], [6.12, 46.58], [6.15, 46.55], [6.05, 46.42], [6.13, 46.37],
     [6.09, 46.25], [5.96, 46.2], [5.98, 46.17], [5.96, 46.13], [6.14, 46.15], [6.28, 46.24], [6.21, 46.31],
     [6.27, 46.38], [6.48, 46.45], [6.79, 46.41], [6.75, 46.35], [6.83, 46.27], [6.77, 46.13], [6.87, 46.11],
     [6.85, 46.05], [6.92, 46.05], [7.02, 45.92], [6.95, 45.86], [6.8, 45.83], [6.8, 45.72], [6.96, 45.64],
     [6.98, 45.51], [7.16, 45.41], [7.06, 45.22], [6.96, 45.21], [6.84, 45.13], [6.74, 45.16], [6.6, 45.1],
     [6.72, 45.01], [6.75, 44.91], [7, 44.83], [7.05, 44.69], [6.96, 44.68], [6.95, 44.62], [6.84, 44.53],
     [6.92, 44.44], [6.87, 44.37], [6.97, 44.25], [7.33, 44.12], [7.66, 44.18], [7.69, 44.07], [7.48, 43.87],
     [7.5, 43.79], [7.74, 43.8], [8.07, 43.9], [8.47, 44.3], [8.74, 44.43], [9.1, 44.37], [9.21, 44.3], [9.23, 44.35],
     [9.83, 44.04], [9.85, 44.11], [10.18, 43.95], [10.26, 43.82], [10.32, 43.49], [10.53, 43.25], [10.5, 42.94],
     [10.76, 42.92], [10.73, 42.8], [10.94, 42.74], [11.03, 42.66], [11.03, 52.1], [4.27, 52.1], [4.02, 51.99],
     [4.08, 51.84], [3.86, 51.82], [3.98, 51.81], [4.18, 51.69], [4.11, 51.65], [4.21, 51.59], [3.99, 51.59],
     [4.27, 51.51], [4.28, 51.45], [4.11, 51.45], [4.02, 51.53], [3.87, 51.55], [3.91, 51.57], [3.85, 51.61],
     [3.45, 51.55], [3.54, 51.46], [3.83, 51.39], [3.96, 51.46], [4.24, 51.42], [4.32, 51.28], [4.2, 51.38],
     [3.98, 51.41], [3.83, 51.34], [3.53, 51.42], [3.12, 51.33]]
  - [[1.95, 42.46], [2, 42.44], [1.97, 42.49]]
  - [[-5.72, 50.08], [-5.62, 50.05], [-5.47, 50.13], [-5.3, 50.08], [-5.19, 49.96], [-5.06, 50.06], [-5.13, 50.1],
     [-5.04, 50.14], [-5.05, 50.2], [-5, 50.14], [-4.8, 50.23], [-4.76, 50.32], [-4.69, 50.34], [-4.34, 50.37],
     [-4.19, 50.32], [-4.19, 50.38], [-4.29, 50.4], [-4.2, 50.46], [-4.04, 50.3], [-3.95, 50.32], [-3.79, 50.21],
     [-3.65, 50.23], [-3.63, 50.31], [-3.49, 50.41], [-3.56, 50.43], [-3.49, 50.46], [-3.51, 50.52], [-3.43, 50.61],
     [-3.46, 50.68], [-3.37, 50.62], [-2.87, 50.73], [-2.48, 50.59], [-2.45, 50.53], [-2.46, 50.61], [-2.4, 50.65],
     [-1.97, 50.6], [-1.95, 50.68], [-2.08, 50.7], [-2.04, 50.74], [-1.94, 50.69], [-1.56, 50.72], [-1.32, 50.8],
     [-1.47, 50.92], [-1.15, 50.78], [-1.17, 50.84], [-1.07, 50.84], [-1.08, 50.78], [-1.02, 50.84], [-0.93, 50.84],
     [-0.86, 50.81], [-0.9, 50.77], [-0.79, 50.73], [-0.76, 50.78], [-0.27, 50.83], [0.27, 50.75], [0.76, 50.93],
     [0.98, 50.92], [0.97, 50.98], [1.03, 51.04], [1.38, 51.15], [1.38, 51.33], [1.45, 51.38], [0.98, 51.35],
     [0.56, 51.41], [0.72, 51.45], [0.69, 51.48], [0.39, 51.45], [0.92, 51.59], [0.93, 51.74], [0.7, 51.72],
     [0.87, 51.75], [0.98, 51.84], [1.06, 51.77], [1.28, 51.84], [1.29, 51.88], [1.2, 51.88], [1.28, 51.95],
     [1.07, 51.95], [1.27, 51.96], [1.16, 52.03], [1.33, 51.94], [1.59, 52.1], [-4.73, 52.1], [-4.84, 52.02],
     [-5.07, 52.03], [-5.31, 51.86], [-5.13, 51.86], [-5.11, 51.78], [-5.25, 51.73], [-5.18, 51.69], [-4.91, 51.72],
     [-4.93, 51.77], [-4.82, 51.8], [-4.88, 51.76], [-4.84, 51.71], [-5.12, 51.68], [-5.02, 51.62], [-4.71, 51.65],
     [-4.64, 51.73], [-4.37, 51.79], [-4.31, 51.73], [-4.38, 51.73], [-4.32, 51.68], [-4.07, 51.68], [-4.29, 51.62],
     [-4.29, 51.56], [-4.03, 51.55], [-3.98, 51.56], [-3.99, 51.61], [-3.84, 51.62], [-3.74, 51.49], [-3.54, 51.4],
     [-3.19, 51.4], [-2.98, 51.56], [-2.71, 51.59], [-2.38, 51.76], [-2.72, 51.5], [-2.98, 51.38], [-3.02, 51.19],
     [-3.79, 51.25], [-4.23, 51.19], [-4.21, 51.08], [-4.32, 51], [-4.53, 51.02], [-4.58, 50.77], [-4.79, 50.59],
     [-4.92, 50.59], [-4.84, 50.51], [-5, 50.55], [-5.15, 50.35], [-5.44, 50.19], [-5.68, 50.16]]
  - [[-1.57, 50.66], [-1.28, 50.58], [-1.06, 50.69], [-1.32, 50.77]]
  - [[-1.02, 50.79], [-0.94, 50.78], [-0.96, 50.83]]
  - [[0.73, 51.41], [0.94, 51.38], [0.77, 51.45]]
  - [[-2.67, 49.43], [-2.54, 49.43], [-2.5, 49.51]]
  - [[8.13, 40.73], [8.2, 40.69], [8.14, 40.62], [8.16, 40.56], [8.19, 40.62], [8.22, 40.57], [8.31, 40.58],
     [8.39, 40.35], [9.7, 40.35], [9.83, 40.52], [9.66, 40.8], [9.72, 40.84], [9.61, 40.89], [9.64, 40.92],
     [9.5, 40.93], [9.66, 41], [9.51, 41.02], [9.56, 41.13], [9.47, 41.15], [9.44, 41.09], [9.42, 41.18],
     [9.28, 41.2], [9.23, 41.26], [8.81, 40.94], [8.5, 40.82], [8.28, 40.87], [8.2, 40.98], [8.21, 40.88]]
  - [[8.21, 41], [8.34, 41.07], [8.33, 41.13]]
  - [[9.44, 41.19], [9.47, 41.18], [9.47, 41.24]]
  - [[10.1, 42.78], [10.15, 42.74], [10.34, 42.77], [10.42, 42.71], [10.39, 42.76], [10.44, 42.84]]
  - [[9.79, 43.03], [9.86, 43.04], [9.83, 43.08]]
  - [[-2.24, 49.25], [-2.23, 49.19], [-2.02, 49.17], [-2.01, 49.21], [-2.08, 49.26]]
  - [[7.37, 43.72], [7.44, 43.74], [7.41, 43.76]]
  - [[3.69, 51.69], [3.81, 51.7], [3.96, 51.62], [4.1, 51.65], [3.94, 51.74], [3.73, 51.74]]
