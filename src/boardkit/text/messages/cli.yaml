warning: {en: "Warning: {text}", fr: "Attention : {text}"}
command.unknown: {en: "There is no command “{name}”.{hint}", fr: "La commande « {name} » n’existe pas.{hint}"}
missing_extra:
  en: "This needs the “{extra}” extra, and {module} is not installed. In boardkit’s folder, run:\n  pip install \".[{extra}]\""
  fr: "Il faut pour cela le complément « {extra} », et {module} n’est pas installé. Dans le dossier de boardkit, lancez :\n  pip install \".[{extra}]\""
players.form:
  en: "“{entry}” names nobody. Write players as in Ana:9,Bo,@greedy."
  fr: "« {entry} » ne désigne personne. Écrivez les joueurs ainsi : Ana:9,Bo,@greedy."
players.age:
  en: "In “{entry}”, the age after the colon must be a whole number, as in Ana:9."
  fr: "Dans « {entry} », l’âge après les deux-points doit être un nombre entier, comme dans Ana:9."
players.skill:
  en: "In “{entry}”, the skill after the colon must be a number from 0 to 1, as in @greedy:0.8."
  fr: "Dans « {entry} », le niveau après les deux-points doit être un nombre de 0 à 1, comme dans @greedy:0.8."
players.too_many: {en: "{entry} is too many players.", fr: "{entry} joueurs, c’est trop."}
option.form:
  en: "“{entry}” is not NAME=VALUE, as in mode=timed."
  fr: "« {entry} » n’est pas de la forme NOM=VALEUR, comme mode=timed."
lang.form:
  en: "“{lang}” is not a language’s code, such as fr, de, oc or pt-BR."
  fr: "« {lang} » n’est pas un code de langue, comme fr, de, oc ou pt-BR."
lang.unknown:
  en: "Nothing is written in “{lang}”. Choose {known:or}, or add it with `boardkit translate`."
  fr: "Rien n’est écrit en « {lang} ». Choisissez {known:or}, ou ajoutez cette langue avec `boardkit translate`."
translate.written:
  en: "Wrote {file}: {done} of {count} [text is|texts are] translated. Fill in the column “{lang}”, and keep what is in curly brackets."
  fr: "Fichier écrit : {file}. Textes traduits : {done} sur {count}. Remplissez la colonne « {lang} », en gardant ce qui est entre accolades."
translate.set_aside:
  en: "{count} [translation is|translations are] set aside in the last column: the original has changed, or is gone."
  fr: "{count} [traduction est mise|traductions sont mises] de côté dans la dernière colonne : l’original a changé, ou n’existe plus."
translate.next:
  en: "Keep it in the folder of the pack, or of a variant, and add to pack.yaml:\n  translations:\n    {lang}: {file}"
  fr: "Gardez-le dans le dossier du jeu, ou d’une variante, et ajoutez à pack.yaml :\n  translations:\n    {lang}: {file}"
option.twice: {en: "“{name}” is given two different values.", fr: "« {name} » reçoit deux valeurs différentes."}
explain.primitive: {en: primitive, fr: primitive}
explain.function: {en: function, fr: fonction}
explain.field: {en: field, fr: champ}
explain.primitives: {en: Primitives, fr: Primitives}
explain.functions: {en: Functions, fr: Fonctions}
explain.fields: {en: Fields of a pack, fr: Champs d’un jeu}
explain.unknown:
  en: "No primitive, function or field is called “{name}”.{hint} `boardkit explain` lists them."
  fr: "Aucune primitive, aucune fonction ni aucun champ ne s’appelle « {name} ».{hint} `boardkit explain` en donne la liste."
