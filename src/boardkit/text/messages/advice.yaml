# The studio's words for the loader's messages, by catalogue and key. See `apps/studio/wording.py`.
rule:
  en: "A rule of this game has a fault that the forms cannot mend. If you have just changed something, undo it. Otherwise show the details to whoever wrote the rules."
  fr: "Une règle de ce jeu a un défaut que les formulaires ne peuvent pas corriger. Si vous venez de changer quelque chose, annulez-le. Sinon, montrez le détail à qui a écrit les règles."
lacking:
  en: "A rule of this game counts on something that is no longer there. If you have just deleted something, undo it."
  fr: "Une règle de ce jeu compte sur quelque chose qui n’y est plus. Si vous venez de supprimer quelque chose, annulez-le."
miswritten:
  en: "This is not written in a way that the studio can read. Show the details to whoever made the file."
  fr: "Ceci n’est pas écrit d’une façon que le studio sait lire. Montrez le détail à qui a fait le fichier."
card_of_deck:
  en: "{number} of {deck}"
  fr: "{number} de {deck}"
mend.set:
  en: "Make it {value}"
  fr: "Mettre {value}"
mend.players:
  en: "Allow {value} players at most"
  fr: "Limiter à {value} joueurs"
mend.remove:
  en: "Remove it"
  fr: "Retirer"
mend.remove_arrow:
  en: "Remove the arrow"
  fr: "Retirer la flèche"
mend.remove_card:
  en: "Take the card off this square"
  fr: "Retirer la carte de cette case"
mend.roads:
  en: "Propose roads"
  fr: "Proposer des routes"
mend.new_card:
  en: "Make a new card for it"
  fr: "Lui créer une nouvelle carte"
loading.too_many_values:
  en: "This game is too large. Delete some cards."
  fr: "Ce jeu est trop gros. Supprimez des cartes."
loading.too_much_text:
  en: "This game is too large. Remove some pictures or sounds."
  fr: "Ce jeu est trop gros. Retirez des images ou des sons."
loading.too_many_cards:
  en: "A game holds at most {limit} cards, counting copies."
  fr: "Un jeu contient au plus {limit} cartes, exemplaires compris."
loading.no_main_file:
  en: "There is no game in this file."
  fr: "Il n’y a pas de jeu dans ce fichier."
loading.zip_of_none:
  en: "There is no game in this file."
  fr: "Il n’y a pas de jeu dans ce fichier."
loading.zip_of_several:
  en: "This file holds several games. Make a file for each."
  fr: "Ce fichier contient plusieurs jeux. Faites un fichier pour chacun."
loading.no_plugin:
  en: "This game needs an add-on that this studio does not have. Ask its author for their studio."
  fr: "Ce jeu demande une extension que ce studio n’a pas. Demandez son studio à son auteur."
loading.no_base:
  en: "This game is based on another one, which this studio does not have."
  fr: "Ce jeu est fondé sur un autre, que ce studio n’a pas."
loading.no_file:
  en: "The file “{file}” is missing."
  fr: "Il manque le fichier « {file} »."
loading.quiz_picture:
  en: "The picture “{file}” did not come with the questions. Add it to the card yourself."
  fr: "L’image « {file} » n’est pas venue avec les questions. Ajoutez-la vous-même à la carte."
loading.quiz_sound_missing:
  en: "The sound “{file}” did not come with the questions. Add it to the card yourself."
  fr: "Le son « {file} » n’est pas venu avec les questions. Ajoutez-le vous-même à la carte."
loading.quiz_forgotten_braces:
  en: "This question has no braces round its answers. Check its card."
  fr: "Cette question n’a pas d’accolades autour de ses réponses. Vérifiez sa carte."
loading.quiz_number_asks:
  en: "Every card asks a bare number. If the first column only numbers the rows, delete it."
  fr: "Chaque carte n’a qu’un nombre pour question. Si la première colonne ne fait que numéroter les lignes, supprimez-la."
loading.unprintable:
  en: "These signs show on a screen, but would be printed as empty boxes: {characters}."
  fr: "Ces signes s’affichent à l’écran, mais seraient imprimés comme des carrés vides : {characters}."
loading.unprintable.script:
  en: "This script shows on a screen, but cannot be printed."
  fr: "Cette écriture s’affiche à l’écran, mais ne peut pas être imprimée."
loading.unprintable.more:
  en: "[count: One more text has|{count} more texts have] signs that cannot be printed."
  fr: "[count: Un autre texte a|{count} autres textes ont] des signes qui ne peuvent pas être imprimés."
loading.control:
  en: "This text has an invisible character. Type it again."
  fr: "Ce texte contient un caractère invisible. Retapez-le."
loading.duplicate_id:
  en: "Two rows have the same code. Change one, or leave it empty."
  fr: "Deux lignes ont le même code. Changez-en un, ou laissez-le vide."
loading.bad_colour:
  en: "“{value}” is not a colour. Write it like #2e9e4f."
  fr: "« {value} » n’est pas une couleur. Écrivez-la comme #2e9e4f."
loading.a_colour:
  en: "a colour such as #2e9e4f"
  fr: "une couleur comme #2e9e4f"
loading.a_id:
  en: "a single word"
  fr: "un seul mot"
loading.a_expression:
  en: "a value"
  fr: "une valeur"
loading.a_object:
  en: "several values"
  fr: "plusieurs valeurs"
loading.a_array:
  en: "a list"
  fr: "une liste"
loading.not_a_choice:
  en: "“{value}” is not possible here. Pick from the list."
  fr: "« {value} » n’est pas possible ici. Choisissez dans la liste."
loading.newer_format:
  en: "This game was made with a newer studio."
  fr: "Ce jeu a été fait avec un studio plus récent."
loading.repeated_item:
  en: "The same thing is in this list twice."
  fr: "La même chose figure deux fois dans cette liste."
loading.missing_field:
  en: "Something is missing here. Fill in the empty fields."
  fr: "Il manque quelque chose ici. Remplissez les champs vides."
loading.no_header:
  en: "No row names the columns. Put a row of headers at the top, such as Question and Answer."
  fr: "Aucune ligne ne nomme les colonnes. Mettez en haut une ligne de titres, comme Question et Réponse."
loading.unknown_column:
  en: "The column “{header}” is not understood. Rename it, or start its header with # to leave it out."
  fr: "La colonne « {header} » n’est pas comprise. Renommez-la, ou commencez son titre par # pour l’écarter."
loading.unknown_header:
  en: "The column “{header}” is not understood. Rename it, or start its header with # to leave it out."
  fr: "La colonne « {header} » n’est pas comprise. Renommez-la, ou commencez son titre par # pour l’écarter."
loading.no_column:
  en: "This cell’s column has no header. Give it one."
  fr: "La colonne de cette cellule n’a pas de titre. Donnez-lui-en un."
loading.id_alone:
  en: "This row is almost empty. Fill it in, or delete it."
  fr: "Cette ligne est presque vide. Remplissez-la, ou supprimez-la."
loading.csv_quote:
  en: "A cell of this row opens a quote and never closes it."
  fr: "Une cellule de cette ligne ouvre des guillemets sans les fermer."
loading.blank_answer:
  en: "Give the right answer."
  fr: "Donnez la bonne réponse."
loading.one_wrong_answer:
  en: "“{value}” makes a single wrong answer. If there are several, give each a column."
  fr: "« {value} » ne fait qu’une mauvaise réponse. S’il y en a plusieurs, donnez une colonne à chacune."
loading.hidden_rows:
  en: "Hidden rows are cards too ({rows}). To leave one out, delete it."
  fr: "Les lignes masquées sont aussi des cartes ({rows}). Pour en écarter une, supprimez-la."
loading.not_moodle_xml:
  en: "This file was not exported by Moodle."
  fr: "Ce fichier n’a pas été exporté par Moodle."
loading.unread_tex:
  en: "“{value}” would be shown as it is typed. Write it with ordinary signs."
  fr: "« {value} » serait affiché tel quel. Écrivez-le avec des signes ordinaires."
loading.cell_error:
  en: "This cell holds the spreadsheet’s error {value}. Format it as text, and type it again."
  fr: "Cette cellule contient l’erreur {value} du tableur. Mettez-la au format texte, et retapez-la."
loading.not_a_workbook:
  en: "This workbook is damaged, or locked by a password. Save it again from your spreadsheet."
  fr: "Ce classeur est abîmé, ou protégé par un mot de passe. Enregistrez-le de nouveau depuis votre tableur."
loading.workbook_too_big:
  en: "This workbook is too large. Save the cards alone in a new one."
  fr: "Ce classeur est trop gros. Enregistrez les cartes seules dans un autre."
loading.which_tab:
  en: "Several tabs hold cards: {tabs}. Save each in a file of its own."
  fr: "Plusieurs onglets contiennent des cartes : {tabs}. Enregistrez chacun dans son propre fichier."
loading.row_without_name:
  en: "This row needs a name."
  fr: "Il faut un nom à cette ligne."
loading.which_town:
  en: "Several towns are called “{name}”. Rename one."
  fr: "Plusieurs villes s’appellent « {name} ». Renommez-en une."
loading.tab_twice:
  en: "This tab holds the same thing as the tab “{other}”. Delete one."
  fr: "Cet onglet contient la même chose que l’onglet « {other} ». Supprimez-en un."
loading.setting_twice:
  en: "This setting is given twice. Delete one row."
  fr: "Ce réglage est donné deux fois. Supprimez une des lignes."
loading.missing_translation:
  en: "Some texts are not written in every language of the game, so players will see them in another. Write them, or untick a language."
  fr: "Certains textes ne sont pas écrits dans toutes les langues du jeu : les joueurs les verront dans une autre. Écrivez-les, ou décochez une langue."
loading.no_ending:
  en: "Nothing ends this game. Give a square the kind that makes a player win."
  fr: "Rien ne termine ce jeu. Donnez à une case le type qui fait gagner."
loading.goal_empty:
  en: "Nobody can win with this card: its list is empty."
  fr: "Personne ne peut gagner avec cette carte : sa liste est vide."
loading.goal_out_of_reach:
  en: "Nobody can win with this card: it asks for {need}, and its list has only {count}."
  fr: "Personne ne peut gagner avec cette carte : elle en demande {need}, et sa liste n’en a que {count}."
loading.no_arrow:
  en: "Choose the square that this one leads to."
  fr: "Choisissez la case où mène celle-ci."
loading.jumps_loop:
  en: "These arrows send a pawn round for ever. Change where one of them leads."
  fr: "Ces flèches font tourner un pion sans fin. Changez la destination de l’une d’elles."
loading.nowhere_to_go:
  en: "The pawns have nowhere to go. Add another town."
  fr: "Les pions n’ont nulle part où aller. Ajoutez une autre ville."
loading.unnamed_word:
  en: "“{word}” is not known. Pick from the list."
  fr: "« {word} » n’est pas connu. Choisissez dans la liste."
loading.placeholders:
  en: "[count: This sample text is|{count} sample texts, like this one, are] still to be replaced by your own."
  fr: "[count: Ce texte d’exemple reste|{count} textes d’exemple, comme celui-ci, restent] à remplacer par les vôtres."
loading.no_roads:
  en: "This map has no roads."
  fr: "Cette carte n’a pas de routes."
loading.no_road_to:
  en: "No road leads from the start to: {squares}."
  fr: "Aucune route ne mène du départ jusqu’à : {squares}."
loading.never_landed:
  en: "With these dice and arrows, no pawn can ever stop here."
  fr: "Avec ces dés et ces flèches, aucun pion ne peut s’arrêter ici."
loading.unknown_icon:
  en: "This icon does not exist. Pick one from the list."
  fr: "Cette icône n’existe pas. Choisissez-en une dans la liste."
loading.never_won.because:
  en: "Nobody can win: it takes {needed}, and the game has only {most}. Lower this number, or add what is missing."
  fr: "Personne ne peut gagner : il en faut {needed}, et le jeu n’en a que {most}. Baissez ce nombre, ou ajoutez ce qui manque."
loading.fails_in_play:
  en: "A trial game between bots broke down. If you have just changed something, undo it."
  fr: "Une partie d’essai entre robots s’est bloquée. Si vous venez de changer quelque chose, annulez-le."
loading.no_square_of_kind:
  en: "This sends a pawn to a square of the kind “{kind}”, and the board has none. Give a square that kind, or delete this card."
  fr: "Ceci envoie un pion sur une case du type « {kind} », et le plateau n’en a pas. Donnez ce type à une case, ou supprimez cette carte."
loading.base_shows_through:
  en: "The description or the credits are still those of the original game. Write your own."
  fr: "La description ou les crédits sont encore ceux du jeu d’origine. Écrivez les vôtres."
language.unknown.square:
  en: "This leads to a square that is not on the board. Choose another."
  fr: "Ceci mène à une case qui n’est pas sur le plateau. Choisissez-en une autre."
language.unknown.kind:
  en: "This kind of square does not exist. Pick one from the list."
  fr: "Ce type de case n’existe pas. Choisissez-en un dans la liste."
language.unknown.region:
  en: "This region does not exist. Pick one from the list."
  fr: "Cette région n’existe pas. Choisissez-en une dans la liste."
language.unknown.card:
  en: "This names a card that is not in the game. Choose another."
  fr: "Ceci désigne une carte qui n’est pas dans le jeu. Choisissez-en une autre."
language.bad_constant:
  en: "The game cannot be played with this value. Choose another."
  fr: "Le jeu ne peut pas se jouer avec cette valeur. Choisissez-en une autre."
language.road_to_itself:
  en: "A road joins a town to itself."
  fr: "Une route relie une ville à elle-même."
language.bank_too_small:
  en: "The bank has only {total}, too little to give {start} to each of {players} players."
  fr: "La banque n’a que {total}, trop peu pour donner {start} à chacun des {players} joueurs."
language.no_challenge:
  en: "This card needs a question."
  fr: "Il faut une question à cette carte."
language.challenge.needs:
  en: "This question lacks its answers. Fill in the empty fields."
  fr: "Il manque ses réponses à cette question. Remplissez les champs vides."
language.challenge.not_a_number:
  en: "Write one number, in digits."
  fr: "Écrivez un seul nombre, en chiffres."
language.challenge.true_or_false:
  en: "Choose True or False."
  fr: "Choisissez Vrai ou Faux."
language.challenge.pairs:
  en: "Write 2 to 9 different pairs, such as France -> Paris."
  fr: "Écrivez de 2 à 9 paires différentes, comme France -> Paris."
language.challenge.order_items:
  en: "Write 2 to 9 different items."
  fr: "Écrivez de 2 à 9 éléments différents."
language.challenge.several:
  en: "Write 2 to 26 different options in all."
  fr: "Écrivez de 2 à 26 choix différents en tout."
language.challenge.need_too_high:
  en: "This asks for more answers than the list has."
  fr: "Ceci demande plus de réponses que la liste n’en a."
language.challenge.positions:
  en: "The options of this imported question no longer fit their fixed order. Choose its kind of question again."
  fr: "Les choix de cette question importée ne suivent plus leur ordre imposé. Choisissez de nouveau son type de question."
language.layout.no_picture:
  en: "The squares of this board stand on its picture, so it needs one."
  fr: "Les cases de ce plateau sont posées sur son image : il lui en faut une."
proofreading.too_few_goals:
  en: "“{deck}” has cards for only {most} of {seats} players, so the others can never win. Add cards, or allow fewer players."
  fr: "« {deck} » n’a de cartes que pour {most} joueurs sur {seats} : les autres ne peuvent pas gagner. Ajoutez des cartes, ou permettez moins de joueurs."
proofreading.seat_never_wins:
  en: "With {seats} players, these never won in {games} games between bots: {losers}."
  fr: "À {seats} joueurs, ceux-ci n’ont jamais gagné en {games} parties entre robots : {losers}."
proofreading.dropped_rule:
  en: "The written rules tell of a way to win that this game no longer has. Rewrite them."
  fr: "Les règles écrites parlent d’une façon de gagner que ce jeu n’a plus. Récrivez-les."
proofreading.dropped_rule.list:
  en: "The written rules tell of a way to win that this game no longer has. Rewrite them."
  fr: "Les règles écrites parlent d’une façon de gagner que ce jeu n’a plus. Récrivez-les."
proofreading.dropped_ending:
  en: "The game no longer ends as its written rules say. Check that a square still makes a player win."
  fr: "Le jeu ne se termine plus comme le disent ses règles écrites. Vérifiez qu’une case fait encore gagner."
proofreading.text_kept:
  en: "What this does has changed, but its text has not. Write what it does now."
  fr: "Ce que ceci fait a changé, mais pas son texte. Écrivez ce que cela fait maintenant."
proofreading.names_removed:
  en: "This text speaks of “{said}”, which your game no longer has: “{sentence}”"
  fr: "Ce texte parle de « {said} », que votre jeu n’a plus : « {sentence} »"
proofreading.names_renamed:
  en: "This text speaks of “{said}”, which your game calls “{new}”: “{sentence}”"
  fr: "Ce texte parle de « {said} », que votre jeu appelle « {new} » : « {sentence} »"
proofreading.empty_name:
  en: "Write a name, or players will see none."
  fr: "Écrivez un nom, sinon les joueurs n’en verront aucun."
proofreading.same_name:
  en: "The name “{name}” is used twice, so players cannot tell the two apart."
  fr: "Le nom « {name} » sert deux fois : les joueurs ne pourront pas faire la différence."
proofreading.house_rule_untold:
  en: "Write what this rule does."
  fr: "Écrivez ce que fait cette règle."
proofreading.unknown_condition:
  en: "Some words in braces mean nothing to the game. Remove the braces."
  fr: "Des mots entre accolades ne veulent rien dire pour le jeu. Retirez les accolades."
proofreading.unknown_blank:
  en: "Some words in braces mean nothing to the game, and would be printed as they are. Remove the braces."
  fr: "Des mots entre accolades ne veulent rien dire pour le jeu, et seraient imprimés tels quels. Retirez les accolades."
proofreading.arrow_unfollowed:
  en: "The board shows an arrow from here to “{to}”, but pawns do not follow it on this kind of square."
  fr: "Le plateau montre une flèche d’ici à « {to} », mais les pions ne la suivent pas sur ce type de case."
proofreading.card_unoffered:
  en: "The board shows a card here, but a square of the kind “{kind}” does nothing with it."
  fr: "Le plateau montre une carte ici, mais une case du type « {kind} » n’en fait rien."
proofreading.legend_of_kind:
  en: "This square has a rule of its own. Write a text that says what it does."
  fr: "Cette case a sa propre règle. Écrivez un texte qui dit ce qu’elle fait."
proofreading.no_such_face:
  en: "This legend speaks of a face “{face}”, which the die does not have."
  fr: "Cette légende parle d’une face « {face} », que le dé n’a pas."
proofreading.square_lacks.card:
  en: "A square of the kind “{kind}” needs a card, or it has nothing to offer."
  fr: "Il faut une carte à une case du type « {kind} », sinon elle n’a rien à offrir."
proofreading.square_lacks.region:
  en: "A square of the kind “{kind}” needs a region. Choose one."
  fr: "Il faut une région à une case du type « {kind} ». Choisissez-en une."
proofreading.field_required:
  en: "The game needs this. Fill it in."
  fr: "Le jeu en a besoin. Remplissez ce champ."
proofreading.below_bound:
  en: "{value} is too small: the least is {limit}."
  fr: "{value} est trop petit : le minimum est {limit}."
proofreading.above_bound:
  en: "{value} is too large: the most is {limit}."
  fr: "{value} est trop grand : le maximum est {limit}."
proofreading.empty_deck:
  en: "This deck has no card. Write some, or import them."
  fr: "Ce paquet n’a aucune carte. Écrivez-en, ou importez-en."
geography.no_territory:
  en: "No country, region or province is called “{name}”. Check its spelling. If it is a town, type the name of its province instead."
  fr: "Aucun pays, aucune région, aucun département ne s’appelle « {name} ». Vérifiez l’orthographe. Si c’est une ville, tapez plutôt le nom de son département."
geography.which_territory:
  en: "Several places are called “{name}”. Pick yours from the list."
  fr: "Plusieurs lieux s’appellent « {name} ». Choisissez le vôtre dans la liste."
geography.no_town:
  en: "No town called “{name}” is known on this map. Give the nearest town as its place."
  fr: "Aucune ville « {name} » n’est connue sur cette carte. Donnez-lui pour lieu la ville la plus proche."
geography.which_town:
  en: "Several towns on this map are called “{name}”. Add its province, in brackets."
  fr: "Plusieurs villes de cette carte s’appellent « {name} ». Ajoutez son département, entre parenthèses."
geography.far_outside:
  en: "This town lies about {km} km off the map. Check its latitude and longitude."
  fr: "Cette ville est à environ {km} km de la carte. Vérifiez sa latitude et sa longitude."
geography.swapped:
  en: "This town lies about {km} km off the map. Its latitude and longitude seem swapped."
  fr: "Cette ville est à environ {km} km de la carte. Sa latitude et sa longitude semblent inversées."
authoring.region.too_few_towns:
  en: "{name}: only {count} [town is|towns are] known there, and a game needs {least}. Choose a larger region, or add a neighbour after a + sign."
  fr: "{name} : on n’y connaît que {count} [ville|villes], et il en faut {least}. Choisissez une région plus grande, ou ajoutez une voisine après un signe +."
authoring.too_long_for_workbook:
  en: "In the tab “{tab}”, a text is too long for a spreadsheet’s cell. Shorten it, or download the backup instead."
  fr: "Dans l’onglet « {tab} », un texte est trop long pour une cellule de tableur. Raccourcissez-le, ou téléchargez plutôt la sauvegarde."
render.problem.square_name:
  en: "The board has no room for this name. Shorten it."
  fr: "La place manque pour ce nom sur le plateau. Raccourcissez-le."
render.problem.too_long:
  en: "This card’s text is too long to be printed. Shorten it."
  fr: "Le texte de cette carte est trop long pour être imprimé. Raccourcissez-le."
render.problem.long:
  en: "This text is too long to be printed. Shorten it."
  fr: "Ce texte est trop long pour être imprimé. Raccourcissez-le."
