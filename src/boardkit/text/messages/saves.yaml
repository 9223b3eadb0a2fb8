save.exists: {en: "{path} already exists, and was left as it is.", fr: "{path} existe déjà, et n’a pas été modifié."}
save.not_a_file: {en: "{path} is not an ordinary file.", fr: "{path} n’est pas un fichier ordinaire."}
save.unwritable:
  en: "The game could not be saved to {path}: {cause}. What was saved before is unharmed."
  fr: "La partie n’a pas pu être enregistrée dans {path} : {cause}. Ce qui était déjà enregistré est intact."
save.changed:
  en: "{path} has been changed by something else, and was left as it is. Is the game open twice?"
  fr: "{path} a été modifié par ailleurs, et a été laissé tel quel. La partie est-elle ouverte deux fois ?"
save.not_json: {en: "The game holds something that is not JSON: {cause}", fr: "La partie contient une valeur qui n’est pas du JSON : {cause}"}
save.notes:
  en: "The game’s notes cannot be saved: {cause}."
  fr: "Les notes de la partie ne peuvent pas être sauvegardées : {cause}."
save.too_many_values:
  en: "{path} holds more values than the limit, {limit}."
  fr: "{path} contient plus de valeurs que la limite, {limit}."
save.outgrown:
  en: "This game is too long to save: it could not be opened again, past {size} MB or {values} values. Any earlier save is intact."
  fr: "Cette partie est trop longue à sauvegarder : au-delà de {size} Mo ou de {values} valeurs, on ne pourrait plus la rouvrir. Toute sauvegarde précédente est intacte."
save.not_whole:
  en: "A sample or a playout lacks the past that a save needs."
  fr: "Un échantillon ou une simulation n’a pas le passé que demande une sauvegarde."
save.unreadable: {en: "{path} cannot be read: {cause}.", fr: "{path} est illisible : {cause}."}
save.too_large: {en: "{path} is larger than the limit, {limit} bytes.", fr: "{path} dépasse la limite de {limit} octets."}
save.not_a_save: {en: "{path} is not a boardkit save.", fr: "{path} n’est pas une sauvegarde de boardkit."}
save.newer:
  en: "{path} was saved by a newer boardkit (format {format}; this one reads format {known}). Upgrade boardkit to open it."
  fr: "{path} vient d’un boardkit plus récent (format {format} ; celui-ci lit le format {known}). Mettez boardkit à jour pour l’ouvrir."
save.damaged:
  en: "{path}:{line}: this line is damaged ({cause}). A copy of the file cut just before it opens the game at that point."
  fr: "{path}:{line} : cette ligne est abîmée ({cause}). Une copie du fichier coupée juste avant rouvre la partie à ce moment-là."
save.header: {en: "{path}:1: the game cannot be set up: {cause}", fr: "{path}:1 : la partie ne peut pas être préparée : {cause}"}
save.in_use:
  en: "{path} is open in another program, which alone may write it. Is the game open twice? Stop the other one first."
  fr: "{path} est ouvert dans un autre programme, seul à pouvoir y écrire. La partie est-elle ouverte deux fois ? Arrêtez d’abord l’autre."
save.garbled: {en: "it was cut short or edited", fr: "elle a été coupée ou modifiée"}
save.other_pack:
  en: "The game so far does not fit that pack: {cause}"
  fr: "Le début de la partie ne s’accorde pas avec ce jeu : {cause}"
