written:
  en: "Wrote {file} ({size} MB). It opens in a browser, with nothing installed and no network."
  fr: "{file} est écrit ({size} Mo). Il s’ouvre dans un navigateur, sans rien installer et sans réseau."
served:
  en: "The studio is at {link} and your work is kept in the browser. Ctrl-C stops serving it."
  fr: "Le studio est sur {link} et votre travail est gardé dans le navigateur. Ctrl-C arrête de le servir."
port:
  en: "Port {port} cannot be used: {cause}. If the studio is already open, use that one. Otherwise choose another with --port."
  fr: "Le port {port} est inutilisable : {cause}. Si le studio est déjà ouvert, servez-vous-en. Sinon, choisissez-en un autre avec --port."
heading:
  en: "Made in the boardkit studio, which opens this folder’s zip file again. Rules can be added here."
  fr: "Fait dans le studio boardkit, qui rouvre le fichier zip de ce dossier. On peut ajouter des règles ici."
folder_too_big:
  en: "{folder} holds more than {limit} MB. Move out what is no part of the pack."
  fr: "{folder} contient plus de {limit} Mo. Sortez-en ce qui ne fait pas partie du pack."
unknown_file:
  en: "“{name}” is not a kind of file that the studio reads. It takes a workbook (.xlsx, .ods), a pack (.zip), or questions (.csv, .txt, .gift, .xml)."
  fr: "« {name} » n’est pas un type de fichier que lit le studio. Il prend un classeur (.xlsx, .ods), un pack (.zip), ou des questions (.csv, .txt, .gift, .xml)."
not_opened:
  en: "“{name}” could not be opened, and nothing was changed.\n{faults}"
  fr: "« {name} » n’a pas pu être ouvert, et rien n’a été changé.\n{faults}"
in_cell:
  en: "Tab “{tab}”, cell {cell}: {fault}"
  fr: "Onglet « {tab} », cellule {cell} : {fault}"
in_file:
  en: "{file}, line {line}: {fault}"
  fr: "{file}, ligne {line} : {fault}"
in_line:
  en: "Line {line}: {fault}"
  fr: "Ligne {line} : {fault}"
more_faults:
  en: "And {count} more."
  fr: "Et {count} de plus."
no_cards:
  en: "No question was found in it."
  fr: "Aucune question n’y a été trouvée."
mend_first:
  en: "Something must be mended first. {fault}"
  fr: "Il faut d’abord corriger quelque chose. {fault}"
blank.prompt:
  en: "Write the question."
  fr: "Écrivez la question."
blank.answer:
  en: "Give the right answer."
  fr: "Donnez la bonne réponse."
blank.wrong:
  en: "Write at least one wrong answer."
  fr: "Écrivez au moins une mauvaise réponse."
blank.items:
  en: "Write the items."
  fr: "Écrivez les éléments."
starter.track:
  en: "Quiz race"
  fr: "Course aux questions"
starter.track.description:
  en: "The simplest: roll the die, answer questions, and reach the finish first."
  fr: "Le plus simple : lancez le dé, répondez aux questions, et arrivez le premier."
starter.map:
  en: "Quiz on a map"
  fr: "Questions sur une carte"
starter.map.description:
  en: "Drive from town to town, and score a point for each right answer."
  fr: "Roulez de ville en ville, et marquez un point par bonne réponse."
page.studio:
  en: "boardkit studio"
  fr: "Studio boardkit"
page.welcome:
  en: "Make your own board game"
  fr: "Créez votre jeu de plateau"
page.welcome_more:
  en: "Write the cards, name the squares, then play on a screen or print it. Everything stays on this device."
  fr: "Écrivez les cartes, nommez les cases, puis jouez sur un écran ou imprimez. Tout reste sur cet appareil."
page.your_games:
  en: "Your games"
  fr: "Vos jeux"
page.start_from:
  en: "Or start from a game"
  fr: "Ou partir d’un jeu"
page.from_file:
  en: "Start from your own file"
  fr: "Partir de votre fichier"
page.from_file_help:
  en: "Drop a file on this page: questions from Moodle, Kahoot, Quizizz, Quizlet or Anki, a sheet, a game’s workbook, or a pack’s zip file."
  fr: "Déposez un fichier sur cette page : des questions de Moodle, Kahoot, Quizizz, Quizlet ou Anki, un tableau, le classeur d’un jeu, ou le zip d’un pack."
page.choose_file:
  en: "Choose a file"
  fr: "Choisir un fichier"
page.drop_here:
  en: "Drop the file here"
  fr: "Déposez le fichier ici"
page.new_title:
  en: "My game"
  fr: "Mon jeu"
page.copy_of:
  en: "{name} (copy)"
  fr: "{name} (copie)"
page.delete_game:
  en: "Delete {name}"
  fr: "Supprimer {name}"
page.delete_game_sure:
  en: "This game will be deleted from this browser for good. Files that you downloaded are not touched."
  fr: "Ce jeu sera supprimé de ce navigateur pour de bon. Les fichiers que vous avez téléchargés ne sont pas touchés."
page.delete:
  en: "Delete"
  fr: "Supprimer"
page.cancel:
  en: "Cancel"
  fr: "Annuler"
page.close:
  en: "Close"
  fr: "Fermer"
page.home:
  en: "My games"
  fr: "Mes jeux"
page.undo:
  en: "Undo"
  fr: "Annuler"
page.redo:
  en: "Redo"
  fr: "Rétablir"
page.kept:
  en: "Saved"
  fr: "Enregistré"
page.keeping:
  en: "Saving…"
  fr: "Enregistrement…"
page.not_kept:
  en: "This browser refuses to keep your work. Under Share, download the pack before you close the page."
  fr: "Ce navigateur refuse de garder votre travail. Dans Partager, téléchargez le pack avant de fermer la page."
page.kept_apart:
  en: "This game was changed in another tab. So that nothing is lost, this tab goes on as a copy. Both are under My games."
  fr: "Ce jeu a été modifié dans un autre onglet. Pour ne rien perdre, cet onglet continue sur une copie. Les deux sont dans Mes jeux."
page.working:
  en: "One moment…"
  fr: "Un instant…"
page.trouble:
  en: "That did not work"
  fr: "Cela n’a pas marché"
page.checking:
  en: "Checking…"
  fr: "Vérification…"
page.ready_to_play:
  en: "Ready to play"
  fr: "Prêt à jouer"
page.faults:
  en: "{count} to mend"
  fr: "{count} à corriger"
page.doubts:
  en: "{count} [suggestion|suggestions]"
  fr: "{count} [conseil|conseils]"
page.faults_title:
  en: "To look at"
  fr: "À regarder"
page.mend_first:
  en: "Mend these first. Choose one to go to it."
  fr: "Corrigez d’abord ceci. Choisissez un point pour y aller."
page.steps:
  en: "Steps"
  fr: "Étapes"
page.tab.game:
  en: "Game"
  fr: "Jeu"
page.tab.cards:
  en: "Cards"
  fr: "Cartes"
page.tab.board:
  en: "Board"
  fr: "Plateau"
page.tab.try:
  en: "Try"
  fr: "Essayer"
page.tab.share:
  en: "Share"
  fr: "Partager"
page.next:
  en: "Next: {step}"
  fr: "Suite : {step}"
page.writing_in:
  en: "Writing in"
  fr: "Langue d’écriture"
page.about:
  en: "About the game"
  fr: "Le jeu"
page.title:
  en: "Title"
  fr: "Titre"
page.description:
  en: "In one sentence"
  fr: "En une phrase"
page.credits:
  en: "Credits"
  fr: "Crédits"
page.credits_help:
  en: "Who made it, and where its facts and pictures come from."
  fr: "Qui l’a fait, et d’où viennent ses informations et ses images."
page.colour:
  en: "Colour"
  fr: "Couleur"
page.languages:
  en: "Languages"
  fr: "Langues"
page.players:
  en: "Players"
  fr: "Les joueurs"
page.min:
  en: "Fewest players"
  fr: "Joueurs au moins"
page.max:
  en: "Most players"
  fr: "Joueurs au plus"
page.age:
  en: "From age"
  fr: "À partir de (ans)"
page.minutes:
  en: "Length (minutes)"
  fr: "Durée (minutes)"
page.hourglass:
  en: "Hourglass (seconds)"
  fr: "Sablier (secondes)"
page.money:
  en: "Starting money"
  fr: "Argent de départ"
page.rules:
  en: "Rules"
  fr: "Les règles"
page.rules_text:
  en: "What players read"
  fr: "Ce que lisent les joueurs"
page.rules_help:
  en: "These are only words: they do not change how the game plays. A line that starts with # is a heading."
  fr: "Ce ne sont que des mots : ils ne changent pas le déroulement du jeu. Une ligne qui commence par # est un titre."
page.constants_help:
  en: "These values do change the game. In the text above, a name in braces stands for its value."
  fr: "Ces valeurs, elles, changent le jeu. Dans le texte ci-dessus, un nom entre accolades vaut sa valeur."
page.decks:
  en: "Decks"
  fr: "Paquets"
page.no_decks:
  en: "This game has no cards."
  fr: "Ce jeu n’a pas de cartes."
page.add_deck:
  en: "New deck"
  fr: "Nouveau paquet"
page.deck_settings:
  en: "Deck’s name and colour"
  fr: "Nom et couleur du paquet"
page.deck_name:
  en: "Deck’s name"
  fr: "Nom du paquet"
page.symbol:
  en: "Its symbol, in a word"
  fr: "Son symbole, en un mot"
page.icon:
  en: "Icon"
  fr: "Icône"
page.delete_deck:
  en: "Delete this deck"
  fr: "Supprimer ce paquet"
page.empty_deck:
  en: "Delete all its cards"
  fr: "Supprimer toutes ses cartes"
page.add_card:
  en: "New card"
  fr: "Nouvelle carte"
page.import:
  en: "Import"
  fr: "Importer"
page.import_title:
  en: "{count} [card|cards] found"
  fr: "{count} [carte trouvée|cartes trouvées]"
page.import_remarks:
  en: "Some of the file was not read as it stands:"
  fr: "Une partie du fichier n’a pas été lue telle quelle :"
page.import_add:
  en: "Add them to “{deck}”"
  fr: "Les ajouter à « {deck} »"
page.import_replace:
  en: "Put them in place of the cards of “{deck}”"
  fr: "Les mettre à la place des cartes de « {deck} »"
page.import_share:
  en: "Share them among all {count} decks, in place of their cards"
  fr: "Les répartir dans les {count} paquets, à la place de leurs cartes"
page.import_undo:
  en: "You can undo this afterwards."
  fr: "Vous pourrez annuler ensuite."
page.no_cards:
  en: "No card yet. Write one, or import questions."
  fr: "Pas encore de carte. Écrivez-en une, ou importez des questions."
page.untitled:
  en: "New card"
  fr: "Nouvelle carte"
page.all_cards:
  en: "All the cards"
  fr: "Toutes les cartes"
page.card_number:
  en: "Card {number}"
  fr: "Carte {number}"
page.try_card:
  en: "Try this card"
  fr: "Essayer cette carte"
page.duplicate:
  en: "Duplicate"
  fr: "Dupliquer"
page.card_title:
  en: "Card’s title"
  fr: "Titre de la carte"
page.card_text:
  en: "Text"
  fr: "Texte"
page.info:
  en: "Lesson, read out before the question"
  fr: "Leçon, lue avant la question"
page.kind:
  en: "Kind of question"
  fr: "Type de question"
page.kind.choice:
  en: "Multiple choice"
  fr: "Choix multiple"
page.kind.true_false:
  en: "True or false"
  fr: "Vrai ou faux"
page.kind.text:
  en: "Type the answer"
  fr: "Réponse à écrire"
page.kind.number:
  en: "A number"
  fr: "Un nombre"
page.kind.order:
  en: "Put in order"
  fr: "Mettre dans l’ordre"
page.kind.pairs:
  en: "Match pairs"
  fr: "Relier des paires"
page.kind.several:
  en: "Tick the right ones"
  fr: "Cocher les bonnes réponses"
page.kind.list:
  en: "Name several"
  fr: "En citer plusieurs"
page.kind.memory:
  en: "Remember the lesson"
  fr: "Retenir la leçon"
page.kind.anagram:
  en: "Anagram"
  fr: "Anagramme"
page.kind.mime:
  en: "Mime"
  fr: "Mime"
page.kind.drawing:
  en: "Drawing"
  fr: "Dessin"
page.kind.perform:
  en: "A dare"
  fr: "Un gage"
page.prompt:
  en: "Question"
  fr: "Question"
page.answer:
  en: "Right answer"
  fr: "Bonne réponse"
page.true:
  en: "True"
  fr: "Vrai"
page.false:
  en: "False"
  fr: "Faux"
page.wrong:
  en: "Wrong answers"
  fr: "Mauvaises réponses"
page.accept:
  en: "Other right answers"
  fr: "Autres bonnes réponses"
page.tolerance:
  en: "Margin allowed"
  fr: "Marge permise"
page.items.order:
  en: "The items, in the right order"
  fr: "Les éléments, dans le bon ordre"
page.items.pairs:
  en: "The pairs, such as France -> Paris"
  fr: "Les paires, comme France -> Paris"
page.items.several:
  en: "The options to tick"
  fr: "Les choix à cocher"
page.items.list:
  en: "All the right answers"
  fr: "Toutes les bonnes réponses"
page.need:
  en: "How many are needed"
  fr: "Combien il en faut"
page.secret:
  en: "What only the player sees"
  fr: "Ce que seul le joueur voit"
page.add_item:
  en: "Add one"
  fr: "En ajouter"
page.remove_item:
  en: "Remove {name}"
  fr: "Retirer {name}"
page.more:
  en: "More settings"
  fr: "Autres réglages"
page.timed:
  en: "Timed by the hourglass"
  fr: "Limité par le sablier"
page.collective:
  en: "Everybody answers"
  fr: "Tout le monde répond"
page.reader:
  en: "Read out by another player"
  fr: "Lu par un autre joueur"
page.exact:
  en: "Spelling counts"
  fr: "L’orthographe compte"
page.junior:
  en: "For younger children"
  fr: "Pour les plus jeunes"
page.junior_line:
  en: "A hint"
  fr: "Un indice"
page.junior_remove:
  en: "Ask them the same as the others"
  fr: "Leur demander la même chose qu’aux autres"
page.copies:
  en: "Copies"
  fr: "Exemplaires"
page.price:
  en: "Price"
  fr: "Prix"
page.region:
  en: "Region"
  fr: "Région"
page.has_rule:
  en: "What this does in the game is a rule, which stays as it is. Only its words change here."
  fr: "Ce que cela fait dans le jeu est une règle, qui reste telle quelle. Seuls ses mots changent ici."
page.picture:
  en: "Picture"
  fr: "Image"
page.add_picture:
  en: "Add a picture"
  fr: "Ajouter une image"
page.change_picture:
  en: "Change"
  fr: "Changer"
page.remove_picture:
  en: "Remove"
  fr: "Retirer"
page.remove_sound:
  en: "Remove the sound"
  fr: "Retirer le son"
page.add_sound:
  en: "Add a sound"
  fr: "Ajouter un son"
page.question_sound:
  en: "Sound"
  fr: "Son"
page.bad_picture:
  en: "“{name}” is damaged, or is not a picture that this browser reads. Try a JPEG or a PNG. Nothing was changed."
  fr: "« {name} » est abîmé, ou n’est pas une image que lit ce navigateur. Essayez un JPEG ou un PNG. Rien n’a été changé."
page.picture_where:
  en: "To add a picture, first open a card, then drop the picture."
  fr: "Pour ajouter une image, ouvrez d’abord une carte, puis déposez l’image."
page.card_preview:
  en: "The card, as it is printed"
  fr: "La carte, telle qu’elle s’imprime"
page.board_preview:
  en: "The board"
  fr: "Le plateau"
page.no_preview:
  en: "It will be drawn again once the faults are mended."
  fr: "Le dessin reviendra une fois les erreurs corrigées."
page.no_board:
  en: "This game has no board."
  fr: "Ce jeu n’a pas de plateau."
page.squares:
  en: "Squares"
  fr: "Les cases"
page.squares_help:
  en: "Name each square and choose what happens there. You can also pick one on the board."
  fr: "Nommez chaque case et choisissez ce qui s’y passe. Vous pouvez aussi en choisir une sur le plateau."
page.length:
  en: "Last square"
  fr: "Dernière case"
page.clear_names:
  en: "Clear all the names"
  fr: "Effacer tous les noms"
page.square:
  en: "Square {id}"
  fr: "Case {id}"
page.square_name:
  en: "Name"
  fr: "Nom"
page.square_kind:
  en: "Kind of square"
  fr: "Type de case"
page.name_of:
  en: "Name of square {id}"
  fr: "Nom de la case {id}"
page.kind_of:
  en: "Kind of square {id}"
  fr: "Type de la case {id}"
page.plain:
  en: "Nothing"
  fr: "Rien"
page.none:
  en: "None"
  fr: "Aucun"
page.leads_to:
  en: "Leads to"
  fr: "Mène à"
page.sells:
  en: "Its card"
  fr: "Sa carte"
page.towns:
  en: "Towns and roads"
  fr: "Villes et routes"
page.towns_help:
  en: "Drag a town to move it, or use the arrow keys. Pick one to rename it and choose its roads."
  fr: "Faites glisser une ville pour la déplacer, ou utilisez les flèches. Choisissez-en une pour la renommer et choisir ses routes."
page.add_town:
  en: "New town"
  fr: "Nouvelle ville"
page.delete_town:
  en: "Delete this town"
  fr: "Supprimer cette ville"
page.zoom_in:
  en: "Zoom in"
  fr: "Agrandir"
page.zoom_out:
  en: "Zoom out"
  fr: "Réduire"
page.lat:
  en: "Latitude"
  fr: "Latitude"
page.lon:
  en: "Longitude"
  fr: "Longitude"
page.roads:
  en: "Roads to"
  fr: "Routes vers"
page.add_more:
  en: "Add…"
  fr: "Ajouter…"
page.is_start:
  en: "The pawns start here"
  fr: "Les pions partent d’ici"
page.remove_outline:
  en: "Remove the coast and borders"
  fr: "Retirer les côtes et les frontières"
page.background:
  en: "Picture behind the board"
  fr: "Image derrière le plateau"
page.kinds:
  en: "Names and legends of the kinds of square"
  fr: "Noms et légendes des types de case"
page.legend:
  en: "Legend"
  fr: "Légende"
page.regions:
  en: "Regions"
  fr: "Régions"
page.dice:
  en: "Dice"
  fr: "Dés"
page.play_title:
  en: "Play it"
  fr: "Y jouer"
page.play_help:
  en: "Play a game here, with people or bots, just as your players will."
  fr: "Faites une partie ici, avec des personnes ou des robots, comme le feront vos joueurs."
page.play:
  en: "Play"
  fr: "Jouer"
page.back:
  en: "Back to the studio"
  fr: "Retour au studio"
page.balance_title:
  en: "Is it too long? Is it fair?"
  fr: "Est-il trop long ? Est-il équitable ?"
page.balance_help:
  en: "Bots play for about ten seconds. They answer six questions in ten correctly."
  fr: "Des robots jouent une dizaine de secondes. Ils répondent juste à six questions sur dix."
page.balance_players:
  en: "Players"
  fr: "Joueurs"
page.simulate:
  en: "Have bots play"
  fr: "Faire jouer des robots"
page.rounds:
  en: "{count} [round|rounds]"
  fr: "{count} [tour|tours] de table"
page.rounds_more:
  en: "in a typical game. Eight games in ten take from {low} to {high}."
  fr: "pour une partie ordinaire. Huit parties sur dix en prennent de {low} à {high}."
page.wins:
  en: "Who won, in {count} games"
  fr: "Qui a gagné, sur {count} parties"
page.seat:
  en: "Player {number}"
  fr: "Joueur {number}"
page.wins_help:
  en: "The thin line shows where the true share probably lies."
  fr: "Le trait fin montre où se trouve probablement la vraie proportion."
page.outdated:
  en: "The game has changed since."
  fr: "Le jeu a changé depuis."
page.share_page:
  en: "A page to play"
  fr: "Une page pour jouer"
page.share_page_help:
  en: "One file that opens in a browser, with no network. Put it on a USB stick or a web site. Anybody who has it can read the answers."
  fr: "Un seul fichier qui s’ouvre dans un navigateur, sans réseau. Mettez-le sur une clé USB ou un site. Quiconque l’a peut y lire les réponses."
page.get_page:
  en: "Download the page"
  fr: "Télécharger la page"
page.share_print:
  en: "Pages to print"
  fr: "Des pages à imprimer"
page.share_print_help:
  en: "The board, the cards, the pawns, the dice and the rules, in one PDF."
  fr: "Le plateau, les cartes, les pions, les dés et les règles, en un PDF."
page.get_print:
  en: "Download the PDF"
  fr: "Télécharger le PDF"
page.paper:
  en: "Paper"
  fr: "Papier"
page.share_pack:
  en: "The pack, to keep"
  fr: "Le pack, à garder"
page.share_pack_help:
  en: "Your work is only in this browser, which may forget it. This file is your copy: drop it on the studio to go on, on any device."
  fr: "Votre travail n’est que dans ce navigateur, qui peut l’oublier. Ce fichier est votre copie : déposez-le sur le studio pour continuer, sur tout appareil."
page.get_pack:
  en: "Download the pack"
  fr: "Télécharger le pack"
page.share_workbook:
  en: "A workbook"
  fr: "Un classeur"
page.share_workbook_help:
  en: "The whole game for Excel or LibreOffice, to write many cards at once or with others. Drop it back here afterwards."
  fr: "Tout le jeu pour Excel ou LibreOffice, pour écrire beaucoup de cartes d’un coup ou à plusieurs. Redéposez-le ici ensuite."
page.get_workbook:
  en: "Download the workbook"
  fr: "Télécharger le classeur"
page.format:
  en: "Format"
  fr: "Format"
page.downloaded:
  en: "{name} is in your downloads."
  fr: "{name} est dans vos téléchargements."
page.licences:
  en: "Licences of the software in this page"
  fr: "Licences des logiciels de cette page"
page.more_games:
  en: "More games, from the manual"
  fr: "D’autres jeux, tirés du manuel"
page.clear_map:
  en: "Clear the map, but for the starting town"
  fr: "Vider la carte, sauf la ville de départ"
page.not_kept_title:
  en: "This game is not saved"
  fr: "Ce jeu n’est pas enregistré"
page.leave_anyway:
  en: "I have downloaded it: leave it"
  fr: "Je l’ai téléchargé : le quitter"
