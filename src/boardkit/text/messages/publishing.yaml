runtime.fetching:
  en: "Downloading Pyodide {version} (14 MB) from {mirror}. It is kept in {cache}."
  fr: "Téléchargement de Pyodide {version} (14 Mo) depuis {mirror}. Il sera gardé dans {cache}."
runtime.unreachable:
  en: "{file} could not be downloaded: {cause}. With no network, bring {files:and} from that address in a folder, and name it with --runtime."
  fr: "Impossible de télécharger {file} : {cause}. Sans réseau, apportez {files:and} depuis cette adresse dans un dossier, et nommez-le avec --runtime."
runtime.missing:
  en: "{file} is missing. The folder must hold {files:and}, from Pyodide {version}."
  fr: "Il manque {file}. Le dossier doit contenir {files:and}, de Pyodide {version}."
runtime.other_file:
  en: "{file} is not the file of Pyodide {version}: it is damaged, or of another version. It was not used."
  fr: "{file} n’est pas le fichier de Pyodide {version} : il est abîmé, ou d’une autre version. Il n’a pas été utilisé."
library.missing:
  en: "The library {name} must go into the page, and is not installed. Run: pip install \"boardkit[print]\""
  fr: "La bibliothèque {name} doit aller dans la page, et n’est pas installée. Lancez : pip install \"boardkit[print]\""
plugin.not_installed:
  en: "The plugin “{name}” is not installed here, so it cannot go into the page."
  fr: "L’extension « {name} » n’est pas installée ici : elle ne peut donc pas aller dans la page."
plugin.compiled:
  en: "The plugin “{name}” needs compiled code ({file}), and a page runs only pure Python. `boardkit serve` can play this pack."
  fr: "L’extension « {name} » a besoin de code compilé ({file}), et une page n’exécute que du pur Python. `boardkit serve` peut faire jouer ce jeu."
published:
  en: "Wrote {file} ({size} MB). It opens in a browser, with no network. Anybody who has the file can read the answers."
  fr: "{file} est écrit ({size} Mo). Il s’ouvre dans un navigateur, sans réseau. Quiconque a le fichier peut y lire les réponses."
unexpected:
  en: "Something unexpected went wrong, and nothing was changed ({cause})."
  fr: "Une erreur imprévue s’est produite, et rien n’a été changé ({cause})."
save.refused:
  en: "{cause} Nothing was changed."
  fr: "{cause} Rien n’a été changé."
save.stuck:
  en: "The game that was under way could not be resumed. {cause}"
  fr: "La partie en cours n’a pas pu être reprise. {cause}"
save.other_edition:
  en: This game began with an earlier edition, or a different one, and keeps that edition’s rules and cards. To play this page’s edition, start a new game.
  fr: Cette partie a commencé avec une édition antérieure ou différente, dont elle garde les règles et les cartes. Pour jouer à l’édition de cette page, commencez une nouvelle partie.

page.starting:
  en: Getting ready. This takes a few seconds.
  fr: Préparation en cours. Cela prend quelques secondes.
page.board:
  en: The game’s board
  fr: Le plateau du jeu
page.never_started:
  en: If nothing happens, save this file and open it in a recent browser. If it was cut short, download it again.
  fr: Si rien ne se passe, enregistrez ce fichier et ouvrez-le dans un navigateur récent. S’il est incomplet, téléchargez-le de nouveau.
page.cannot_start:
  en: "This page could not start. Either the browser is too old for it, or the file is damaged and must be downloaded again. Nothing that you saved is lost. ({cause})"
  fr: "Cette page n’a pas pu démarrer. Soit le navigateur est trop ancien, soit le fichier est abîmé et doit être téléchargé de nouveau. Rien de ce qui est enregistré n’est perdu. ({cause})"
page.one_screen:
  en: Everybody plays on this screen. The game is saved in this browser after each move.
  fr: Tout le monde joue sur cet écran. La partie est enregistrée dans ce navigateur après chaque coup.
page.answers_inside:
  en: The whole game is in this file, so anybody who has the file can read the answers. Nothing is sent anywhere.
  fr: Tout le jeu est dans ce fichier ; quiconque l’a peut donc y lire les réponses. Rien n’est envoyé nulle part.
page.saves:
  en: Saves
  fr: Sauvegardes
page.saves_help:
  en: To go on elsewhere, download the save. This page opens it on any device, and so does the boardkit program.
  fr: Pour continuer ailleurs, téléchargez la sauvegarde. Cette page l’ouvre sur tout appareil, et le programme boardkit aussi.
page.download_save:
  en: Download the save
  fr: Télécharger la sauvegarde
page.open_save:
  en: Open a save
  fr: Ouvrir une sauvegarde
page.licences:
  en: Licences of the software in this page
  fr: Licences des logiciels de cette page
page.close:
  en: Close
  fr: Fermer
page.too_large:
  en: "“{name}” is too large: the most is {limit} MB. Nothing was changed."
  fr: "« {name} » est trop gros : le maximum est de {limit} Mo. Rien n’a été changé."
page.not_kept:
  en: This browser refuses to keep the game. Download the save before you close the page.
  fr: Ce navigateur refuse de garder la partie. Téléchargez la sauvegarde avant de fermer la page.
page.other_tab:
  en: This game has gone on in another tab, so this one has stopped. Reload the page to catch up.
  fr: La partie a continué dans un autre onglet, et celui-ci s’est donc arrêté. Rechargez la page pour la rejoindre.
