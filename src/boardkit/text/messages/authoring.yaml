name_taken:
  en: A pack or a plugin called “{name}” is already installed. Give the folder another name.
  fr: Un jeu ou un plugin nommé « {name} » est déjà installé. Donnez un autre nom au dossier.
base_too_far:
  en: A variant extends an installed pack, or a pack's folder that lies beside its own. Create it beside “{base}”.
  fr: Une variante étend un jeu installé, ou le dossier d’un jeu placé à côté du sien. Créez-la à côté de « {base} ».
base_not_installed:
  en: A plugin’s pack can only extend an installed pack, and “{base}” is not one.
  fr: Le jeu d’un plugin ne peut étendre qu’un jeu installé, et « {base} » n’en est pas un.
board_with_base:
  en: --board is for a game made from nothing. A variant has its base’s board.
  fr: --board sert à créer un jeu de zéro. Une variante a le plateau de sa base.
other_language:
  en: >-
    Note: this starts in “{written}”, since there is no starter in “{lang}”. Translate its texts and change its
    `languages`, or add a language with `boardkit translate PACK --to {lang}`.
  fr: >-
    Note : le jeu commence en « {written} », faute de modèle en « {lang} ». Traduisez ses textes et changez
    `languages`, ou ajoutez une langue avec `boardkit translate PACK --to {lang}`.
region.without_base:
  en: --region makes a variant, so it needs a base, such as `--from wine_cellar`.
  fr: --region crée une variante, et demande donc une base, comme `--from wine_cellar`.
region.missing:
  en: --towns and --cards go with --region, within which their places are looked up.
  fr: --towns et --cards vont avec --region, où leurs lieux sont cherchés.
region.unsupported:
  en: "“{base}” does not say how it is adapted to a region. These packs do: {packs}."
  fr: "« {base} » ne dit pas comment l’adapter à une région. Ces jeux le font : {packs}."
region.unused_file:
  en: A regional variant of “{base}” has no use for --{option}. Leave it out, and edit the sheets that are written.
  fr: Une variante régionale de « {base} » ne se sert pas de --{option}. Omettez-le, et modifiez les tableurs obtenus.
region.too_few_towns:
  en: "{name}: the atlas has {count} [town|towns] to put on a board there, and a game needs {least}.{hint}"
  fr: "{name} : l’atlas y a {count} [ville|villes] à mettre sur un plateau, et un jeu en demande {least}.{hint}"
region.larger:
  en: " Try {names:or}, or add a neighbour with a second --region."
  fr: " Essayez {names:or}, ou ajoutez un voisin avec un second --region."
region.neighbour: {en: " Add a neighbour with a second --region.", fr: " Ajoutez un voisin avec un second --region."}
region.row_count:
  en: This sheet has {count} [row|rows] under its header, and may have from 1 to {limit}.
  fr: Ce tableur a {count} [ligne|lignes] sous son en-tête, et peut en avoir de 1 à {limit}.
region.no_name: {en: This row has no `name`., fr: Cette ligne n’a pas de nom.}
written: {en: "Written:", fr: "Fichiers écrits :"}
next: {en: "Edit them, then:", fr: "Modifiez-les, puis :"}

no_card:
  en: The pack has no card “{name}”.{hint}
  fr: Le jeu n’a pas de carte « {name} ».{hint}
no_cards: {en: The pack has no cards., fr: Le jeu n’a pas de cartes.}
several_cards:
  en: "Several cards are called “{name}”. Name one of them: {refs}."
  fr: "Plusieurs cartes s’appellent « {name} ». Précisez laquelle : {refs}."
trial_over: {en: That was the card., fr: Fin de l’essai.}
workbook_suffix:
  en: "The name of {file} must end in .xlsx or .ods."
  fr: "Le nom de {file} doit finir par .xlsx ou .ods."
workbook_exists:
  en: "{file} exists already, and is left as it is. Choose another name."
  fr: "{file} existe déjà, et reste tel quel. Choisissez un autre nom."
too_long_for_workbook:
  en: "In the tab “{tab}”, “{row}” does not fit in a cell, which holds {limit} characters. Keep this pack as a folder or a zip file."
  fr: "Dans l’onglet « {tab} », « {row} » ne tient pas dans une cellule, qui contient {limit} caractères. Gardez ce pack en dossier ou en fichier zip."
workbook.setting:
  en: "Setting"
  fr: "Réglage"
workbook.value:
  en: "Value"
  fr: "Valeur"
workbook.help:
  en: "What it is"
  fr: "Ce que c’est"
workbook.from:
  en: "From"
  fr: "De"
workbook.to:
  en: "To"
  fr: "Vers"
workbook.settings:
  en: "This workbook is a whole game. Change the values below, then the other tabs. To try it, drop it on the studio's page."
  fr: "Ce classeur est un jeu entier. Changez les valeurs ci-dessous, puis les autres onglets. Pour l’essayer, déposez-le sur la page du studio."
workbook.files:
  en: "This tab holds the game’s sounds, large pictures and fonts. Leave it as it is. For a new sound, put its file beside the workbook, and its name in the card’s “sound” column."
  fr: "Cet onglet contient les sons, les grandes images et les polices du jeu. Laissez-le tel quel. Pour un nouveau son, mettez son fichier à côté du classeur, et son nom dans la colonne « son » de la carte."
workbook.squares:
  en: "One row for each square, numbered from 0. Pick its kind from the list. The last row is the finish."
  fr: "Une ligne par case, numérotée à partir de 0. Choisissez son type dans la liste. La dernière ligne est l’arrivée."
workbook.towns:
  en: "One row for each town. Pick its kind from the list. Latitude and longitude are in degrees; a town with none is placed along its roads."
  fr: "Une ligne par ville. Choisissez son type dans la liste. Latitude et longitude sont en degrés ; une ville qui n’en a pas est placée le long de ses routes."
workbook.roads:
  en: "Each row joins its towns one to the next, both ways."
  fr: "Chaque ligne relie ses villes de proche en proche, dans les deux sens."
workbook.ferries:
  en: "The roads that are drawn as crossings by boat."
  fr: "Les routes qui sont dessinées comme des traversées en bateau."
workbook.decks:
  en: "One row for each deck, which names the tab of its cards. To remove a deck, delete its row and its tab. To add one, add a tab."
  fr: "Une ligne par paquet, qui nomme l’onglet de ses cartes. Pour retirer un paquet, supprimez sa ligne et son onglet. Pour en ajouter un, ajoutez un onglet."
workbook.cards:
  en: "One row for each card. The id may be left empty. For a picture, insert it in the card's row."
  fr: "Une ligne par carte. L’identifiant peut rester vide. Pour une image, insérez-la dans la ligne de la carte."
workbook.kinds:
  en: "What each kind of square is called, and what its legend says. What it does comes from the game's rules."
  fr: "Le nom de chaque type de case, et ce que dit sa légende. Ce qu’il fait vient des règles du jeu."
workbook.regions:
  en: "One row for each region. A colour is written as #rrggbb."
  fr: "Une ligne par région. Une couleur s’écrit #rrvvbb."
workbook.translation:
  en: "Fill in the column “{code}”. A text that is left empty is shown in the original language."
  fr: "Remplissez la colonne « {code} ». Un texte laissé vide s’affiche dans la langue d’origine."
workbook.help.extends:
  en: "The game whose rules this one follows."
  fr: "Le jeu dont celui-ci suit les règles."
workbook.help.name:
  en: "Printed on the board."
  fr: "Imprimé sur le plateau."
workbook.help.description:
  en: "One sentence, shown before the game starts."
  fr: "Une phrase, affichée avant la partie."
workbook.help.credits:
  en: "Who made it, and where its facts and pictures come from."
  fr: "Qui l’a fait, et d’où viennent ses informations et ses images."
workbook.help.languages:
  en: "Codes such as fr, en, de. The main one comes first."
  fr: "Des codes comme fr, en, de. La principale vient en premier."
workbook.help.colour:
  en: "Written as #rrggbb."
  fr: "Écrite #rrvvbb."
workbook.help.players.min:
  en: "Or teams."
  fr: "Ou équipes."
workbook.help.players.max:
  en: "12 at most."
  fr: "12 au maximum."
workbook.help.players.age:
  en: "The youngest age that it suits."
  fr: "L’âge à partir duquel il convient."
workbook.help.players.minutes:
  en: "How long a game is said to last, in minutes."
  fr: "La durée annoncée d’une partie, en minutes."
workbook.help.hourglass:
  en: "The seconds allowed for a timed challenge."
  fr: "Les secondes accordées pour un défi chronométré."
workbook.help.money.start:
  en: "What each player starts with."
  fr: "Ce que chaque joueur reçoit au départ."
workbook.help.board.start:
  en: "The id or the name of the town where pawns start."
  fr: "L’identifiant ou le nom de la ville d’où partent les pions."
workbook.help.rules:
  en: "What players read. A line that starts with # is a heading. A constant's name in braces stands for its number."
  fr: "Ce que lisent les joueurs. Une ligne qui commence par # est un titre. Le nom d’une constante entre accolades vaut son nombre."
workbook.help.constant:
  en: "A value that the game's rules read."
  fr: "Une valeur que lisent les règles du jeu."
workbook.help.other:
  en: "Written as in pack.yaml. It can be left as it is."
  fr: "Écrit comme dans pack.yaml. On peut le laisser tel quel."
variant.description:
  en: "A variant of “{base}”, with questions of its own."
  fr: "Une variante du jeu « {base} », avec ses propres questions."
variant.credits:
  en: "Based on “{base}”."
  fr: "D’après le jeu « {base} »."
variant.credits.quoted:
  en: "Based on “{base}”, whose credits read: {credits}"
  fr: "D’après le jeu « {base} », dont voici les crédits : {credits}"
workbook.help.board.outline:
  en: "The country, region or province that the map shows."
  fr: "Le pays, la région ou le département que montre la carte."
