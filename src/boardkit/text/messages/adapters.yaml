missing_extra:
  en: "The adapters need “{name}”. In boardkit’s folder, run: pip install \".[rl]\""
  fr: "Les adaptateurs ont besoin de « {name} ». Dans le dossier de boardkit, lancez : pip install \".[rl]\""
positive:
  en: "“{name}” must be a whole number of at least 1, not {value}."
  fr: "« {name} » doit être un nombre entier d’au moins 1, et non {value}."
skill:
  en: "“skill” must be a number from 0 to 1, or a list of {seats} such numbers, not {value}."
  fr: "« skill » doit être un nombre de 0 à 1, ou une liste de {seats} de ces nombres, et non {value}."
action:
  en: "An action is a whole number from 0 to {last}, not {value}."
  fr: "Une action est un nombre entier de 0 à {last}, et non {value}."
chance_action:
  en: "Chance has no outcome {value} here. Its outcomes are: {known}."
  fr: "Le hasard n’a pas ici d’issue {value}. Ses issues sont : {known}."
truncated:
  en: "The game was cut short at its stated length: no move can follow."
  fr: "La partie a été arrêtée à la longueur prévue : aucun coup ne peut suivre."
undeclared_move:
  en: "The move “{move}” is not in the pack’s list of moves: its primitive must declare it with “offers”."
  fr: "Le coup « {move} » manque à la liste des coups du jeu : sa primitive doit le déclarer avec « offers »."
too_many_outcomes:
  en: "The source of chance “{source}” has more than {limit} outcomes that are neither cards nor faces of dice."
  fr: "La source de hasard « {source} » a plus de {limit} issues qui ne sont ni des cartes ni des faces de dés."
render_mode:
  en: "“render_mode” is one of {known}, not {value}."
  fr: "« render_mode » est à choisir parmi {known}, et non {value}."
not_reset:
  en: "Call reset() before using the environment."
  fr: "Appelez reset() avant d’utiliser l’environnement."
no_pack:
  en: "Name a pack, as in boardkit(pack=my_pack)."
  fr: "Nommez un jeu, comme dans boardkit(pack=mon_jeu)."
pack_elsewhere:
  en: "The pack “{name}” was loaded by another process. Pass its name or its path to openspiel_game, or pickle the game."
  fr: "Le jeu « {name} » a été chargé par un autre processus. Donnez son nom ou son chemin à openspiel_game, ou passez le jeu par pickle."
observer:
  en: "An observer takes no parameters, and sees what is public with at most one seat’s secrets."
  fr: "Un observateur ne prend pas de paramètres, et voit ce qui est public avec les secrets d’une seule place au plus."
