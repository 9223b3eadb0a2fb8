# By command, by "command --flag", or by "--flag" for all the commands that have it.
Commands: Commandes
FILE: FICHIER
LIST: LISTE
SECONDS: SECONDES
ADDRESS: ADRESSE
HOST: HÔTE
NAME=VALUE: NOM=VALEUR
--help: Afficher cette aide.
--version: Afficher la version.
--lang: "La langue : en, fr, de, es, ou l’une de celles du jeu.  [par défaut : celle du système]"
--players: >-
  Qui joue, par exemple "Ana:9,Bo,@greedy,@random:0.8" : un âge après un nom, @ devant un robot, son niveau après.
  Un nombre vaut autant de robots @greedy.
--runtime: Un dossier qui contient les fichiers de Pyodide, pour ne rien télécharger.
--seed: "Fixer le hasard : la même graine donne les mêmes dés."
--option: Régler une option du jeu, parmi celles que liste `boardkit rules PACK`. Peut se répéter.
--set: Changer une constante, ou tout nombre par son chemin, comme money.start. Peut se répéter.
--timer: Avec ou sans sablier pour les défis chronométrés.
--pace: "La pause avant chaque tour que l’on ne fait que regarder.  [par défaut : 0.5 si des personnes jouent, sinon 0]"
--json: Écrire le journal en JSON Lines, secrets compris.

boardkit: |
  Jouer, vérifier, équilibrer et imprimer des jeux de plateau écrits en YAML.

  Pour commencer, `boardkit packs` liste les jeux et `boardkit play PACK` en lance un.
check: |
  Trouver tout ce qui ne va pas dans un jeu.

  Chaque erreur est située par fichier:ligne:colonne. Le code de sortie vaut 1 s’il y en a.
check --json: Écrire les erreurs en JSON, pour un éditeur.
check --strict: Échouer aussi sur les avertissements.
export: |
  Écrire un jeu en JSON, ou ses paquets en tableurs.

  Ses bases et ses fichiers y sont intégrés, et le résultat se charge comme le même jeu.
export --sheets: "Écrire le jeu dans un nouveau dossier, avec un tableur par paquet.  [par défaut : ID-sheets]"
export --format: "Le format des tableurs.  [par défaut : xlsx]"
new: |
  Commencer un jeu dans un nouveau dossier.

  Il est petit, commenté en français ou en anglais selon --lang, et déjà jouable. Ses cartes sont dans un tableur.
new --from: Faire une variante de ce jeu, installé ou dans un dossier.
new --board: "Sans --from : des cases numérotées, ou des villes avec latitude et longitude.  [par défaut : track]"
new --region: "Situer la variante dans ce pays, cette région ou cette province : son nom ou son code ISO. Peut être répété."
new --towns: "Avec --region : un tableur de vos propres villes."
new --cards: "Avec --region : un tableur de vos cartes qui ont une case, chacune avec son lieu."
new --sheet: Le fichier des cartes.
new --plugin: Le rendre installable par pip, avec un effet en Python et son test.
packs: Lister les jeux installés.
play: |
  Jouer une partie dans le terminal.

  PACK est un jeu installé ou un dossier. Sans --players, il demande qui joue. La partie s’enregistre après chaque coup,
  et `boardkit resume` la reprend. --json ne vaut que pour des robots seuls.
play --save: Enregistrer ici, et non dans le dossier des sauvegardes.
play --overwrite: Laisser --save remplacer un fichier sans rien demander.
publish: |
  Écrire tout le jeu en une page, qui se joue sans serveur et sans réseau.

  Le jeu est d’abord vérifié, comme par `boardkit check` : les avertissements s’affichent, et une erreur arrête tout.

  Quiconque a le fichier peut y lire les réponses. Le premier usage télécharge Pyodide, qui fait tourner Python dans un navigateur.
publish --output: "Le fichier HTML.  [par défaut : ID.html]"
publish --pace: Le temps minimal qu’un robot met à jouer.
studio: |
  Ouvrir la page des auteurs, où l’on fait un jeu dans des formulaires.

  Elle travaille sur une copie de PACK, gardée dans le navigateur, et ne modifie aucun fichier.
studio --output: Écrire la page dans un fichier, qui marche sans rien installer, au lieu de la servir.
studio --port: 0 prend n’importe quel port libre. Le navigateur garde le travail à part pour chaque port.
studio --open: Ouvrir ou non la page dans le navigateur.
workbook: |
  Écrire tout un jeu en un classeur, qui est ensuite un PACK comme un autre.

  Pour un jeu installé, il commence une variante, comme `new --from`. Ses en-têtes sont dans la langue de --lang.
workbook --output: Un nouveau fichier .xlsx ou .ods.
workbook --region: "Situer la variante dans ce pays, cette région ou cette province : son nom ou son code ISO. Peut être répété."
workbook --towns: "Avec --region : un tableur de vos propres villes."
workbook --cards: "Avec --region : un tableur de vos cartes qui ont une case, chacune avec son lieu."
workbook --translate: Ajouter un onglet où traduire tous les textes dans cette langue.
print: |
  Faire un PDF de toute la boîte : plateau, cartes, billets, pions, dés et règles.

  Le texte d’une carte rétrécit jusqu’à 6,5 points. S’il ne tient toujours pas, la carte est nommée et rien n’est écrit.
print --output: "Le fichier PDF, ou - pour la sortie standard.  [par défaut : ID.pdf]"
print --paper: Le papier de l’imprimante.
print --board: Le plateau sur plusieurs feuilles à coller, ou sur une seule grande feuille.
print --card-size: 63 × 88 mm, neuf par feuille, ou 92 × 128 mm, quatre par feuille.
print --parts: "N’imprimer que ces parties, séparées par des virgules : guide, rules, legend, answers, cards, board, money, pawns, counters, dice, scores, lid."
print --bleed: "Pour un imprimeur : ce fond perdu, souvent 3, une carte par page, le plateau d’un seul tenant, et un couvercle."
print --save-ink: Dessiner des contours sur blanc, sans fonds de couleur.
print --force: Imprimer même si un texte ne tient pas, ou s’il manque un caractère à la police.
render: |
  Dessiner le plateau d’un jeu en SVG.

  PACK peut aussi être une partie enregistrée, dessinée avec ses pions.
render --output: "Le fichier SVG, ou - pour la sortie standard.  [par défaut : ID.svg]"
render --save: Dessiner les pions là où ils sont dans cette partie enregistrée.
render --embed-font: Avec ou sans la police dans le fichier, sous forme de style.
render --legend: Avec ou sans légende sous le plateau.
replay: |
  Raconter une partie enregistrée, depuis le début.

  Le récit d’une partie inachevée garde ses secrets. Le fichier n’est pas modifié.
resume: |
  Reprendre une partie enregistrée.

  Sans FILE, il propose les parties en cours. Une partie garde sa langue, sauf avec --lang.
resume --pack: Continuer avec ce jeu, à la place de celui de la sauvegarde.
rules: Afficher les règles d’un jeu, sa légende et ses options.
serve: |
  Jouer dans un navigateur : le plateau sur un grand écran, les secrets sur chaque téléphone.

  Sans PACK, la page propose les jeux installés. Les options préremplissent l’accueil, où l’hôte lance la partie.
  Relancer la même commande reprend la partie, avec les mêmes liens.
serve --port: 0 prend n’importe quel port libre.
serve --lan: Ouvrir la table aux téléphones de ce réseau, et pas seulement à cet ordinateur.
serve --address: "Le nom ou l’adresse de cet ordinateur dans les liens.  [par défaut : trouvée toute seule]"
serve --players: >-
  Qui joue, par exemple "Ana:9,Bo,@greedy,@random:0.8" : un âge après un nom, @ devant un robot, son niveau après.
  Un nombre vaut autant de personnes.
serve --save: Ouvrir cette sauvegarde, ou la créer.
serve --new: Dresser une nouvelle table, avec de nouveaux liens, sans rien reprendre.
serve --lesson: "Le mode classe, pour une séance de cette durée : chaque équipe répond à chaque question."
serve --pace: Le temps minimal qu’un robot met à jouer.
simulate: |
  Faire jouer des robots, pour voir combien de temps durent les parties et qui gagne.

  Quatre robots @greedy jouent par défaut. Ctrl-C donne les résultats déjà obtenus.
simulate --games: Le nombre de parties.
simulate --rotate: Décaler les joueurs d’une place après chaque partie, pour comparer les robots équitablement.
simulate --max-rounds: Compter une partie comme inachevée après ce nombre de tours.
simulate --against: Jouer aussi ce jeu de base, et dire quels écarts sont réels.
simulate --report: Écrire une page HTML avec des graphiques et une carte de chaleur.
--workers: "Le nombre de processus.  [par défaut : un par cœur]"
--cluster: Jouer sur la grappe Dask dont l’ordonnanceur est à cette adresse.
simulate --game: Écrire seulement la commande qui rejoue la partie N, à partir de 0, de la série de cette graine (--seed).
simulate --json: Écrire les chiffres en JSON.
simulate --sweep: "Jouer les mêmes parties avec chaque valeur d’une constante ou d’une option. Peut être répété."
simulate --measure: "Calculer une formule pour chaque place à la fin d’une partie. Peut être répété."
simulate --rows: "Écrire une ligne CSV par partie et par place."
simulate --study: "Étudier les N premières parties, puis une sur 50, pour savoir ce qui les décide."
solve: |
  Calculer les chances exactes de gagner, et la durée moyenne.

  Pour les petits jeux où les joueurs n’ont aucun choix, ou suivent un robot qui fait toujours la même chose dans la même
  position. Deux jouent par défaut. Pour tout autre jeu, utilisez `boardkit simulate`.
solve --max-states: Renoncer à un jeu qui a plus d’états que cela.
solve --seed: "Acceptée comme ailleurs : aucun chiffre n’en dépend."
solve --json: Écrire les chiffres en JSON.
test: |
  Jouer les scénarios d’un jeu, et en vérifier des parties tirées au sort.

  Les parties doivent finir, conserver les cartes et l’argent, garder leurs secrets, refuser les coups interdits, et se
  poursuivre à l’identique une fois copiées, échantillonnées ou enregistrées. Le code de sortie vaut 1 en cas d’échec.
test --games: Le nombre de parties jouées ; 0 ne joue que les scénarios.
test --seed: La graine de la première partie.
test --max-rounds: Le nombre de tours après lequel une partie passe pour sans fin.
test --scenarios: Jouer ceux-ci, à la place de ceux du jeu. Peut se répéter.
translate: |
  Écrire un tableur de tous les textes à traduire.

  Il contient tout ce que voient les joueurs, y compris les mots de l’interface, et garde ce qui est déjà traduit.
  Remplissez-le petit à petit, et nommez-le sous `translations` dans pack.yaml.
translate --to: La langue de la traduction, par exemple de, oc ou pt-BR.
translate --output: "Le tableur, .xlsx ou .csv.  [par défaut : LANG.xlsx]"
try: |
  Jouer une seule carte.

  CARD est son identifiant, paquet/identifiant ou son titre. Le premier joueur relève son défi, suit ses effets ou la lit.
  Des robots occupent les autres places. Avec --players Ana:9, le défi est posé comme à un enfant.
explain: |
  Afficher la référence, en anglais, d’une primitive, d’une fonction ou d’un champ.

  Sans NAME, en donner la liste. Un champ se nomme seul, ou comme dans card.copies.
balance: |
  Écrire une variante équitable, et de la durée demandée.

  Elle fait peu de changements, et de petits, parmi ceux que permet le `tuning` du jeu, et les vérifie sur de nouvelles
  parties. PACK n’est pas modifié. Le code de sortie est 1 si le but n’a pas pu être atteint.
balance --output: Un nouveau dossier pour la variante.
balance --minutes: "La durée visée, avec des personnes.  [par défaut : aucune]"
balance --seed: Une autre graine cherche avec d’autres parties.
balance --json: Écrire les chiffres en JSON.
