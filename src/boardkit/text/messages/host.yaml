paused: {en: "The game is paused.", fr: "La partie est en pause."}
stale: {en: "The table has moved on.", fr: "La table est passée à autre chose."}
undone: {en: "{name}’s last move was taken back.", fr: "Le dernier coup de {name} a été annulé."}
no_outcome: {en: "Nothing changes hands this time.", fr: "Cette fois, rien ne change de mains."}
captured: {en: "Another piece has landed on its square.", fr: "Un autre pion est arrivé sur sa case."}
bot_luck:
  en: "A bot gives no real answer: it succeeds or fails by luck."
  fr: "Un robot ne répond pas vraiment : il réussit ou échoue au hasard."
no_crossroads:
  en: "A pawn cannot turn back, and there was no crossroads."
  fr: "Un pion ne fait pas demi-tour, et il n’y avait pas de carrefour."
passed: {en: "By way of {squares:and}.", fr: "En passant par {squares:and}."}
bot_question: {en: "This one is for {name} alone.", fr: "Ce défi n’est que pour {name}."}
cancelled: {en: "{name} changed their mind.", fr: "{name} [change|changent] d’avis."}
out_of_time: {en: "Time ran out for {names}.", fr: "Le temps est écoulé pour {names}."}
pack.changed:
  en: "{source} has changed since this game began. The game goes on by the rules that it began with."
  fr: "{source} a changé depuis le début de cette partie. Elle continue avec ses règles de départ."
pack.broken:
  en: "{source} no longer loads: “boardkit check” tells why. The game goes on by the rules that it began with."
  fr: "{source} ne se charge plus : « boardkit check » dit pourquoi. La partie continue avec ses règles de départ."
pack.same: {en: "{source} has not changed. Mend it first.", fr: "{source} n’a pas changé. Corrigez-le d’abord."}
pack.replaced: {en: "The game goes on with the pack as it is now.", fr: "La partie continue avec le jeu tel qu’il est maintenant."}
seats.damaged:
  en: "{path} is damaged. Delete it to get new links: it holds the seats, and the game is safe in its own save."
  fr: "{path} est abîmé. Supprimez-le pour obtenir de nouveaux liens : il contient les places, et la partie est à l’abri dans sa sauvegarde."
seats.unwritable:
  en: "The seats could not be saved to {path}: {cause}."
  fr: "Les places n’ont pas pu être enregistrées dans {path} : {cause}."
team: {en: "Team {number}", fr: "Équipe {number}"}
lesson.damaged: {en: "The marks in this lesson’s save are damaged.", fr: "Les notes de cette séance sont abîmées dans sa sauvegarde."}
lesson.elsewhere:
  en: "This game is a lesson, which is played in a browser: boardkit serve --save {path}"
  fr: "Cette partie est une séance de classe, qui se joue dans un navigateur : boardkit serve --save {path}"
sheet.question: {en: Question, fr: Question}
sheet.answer: {en: Answer, fr: Réponse}
sheet.misses: {en: Teams that missed it, fr: Équipes qui l’ont ratée}
sheet.said: {en: "{name}: answer", fr: "{name} : réponse"}
sheet.total: {en: Total, fr: Total}
