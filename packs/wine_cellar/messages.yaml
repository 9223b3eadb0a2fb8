# The blind tasting
event.tasting:
  fr: "{seat} [déguste|dégustent] chez {opponent}, et [seat: joue|jouent] pour « {prize} »."
  en: "{seat} [tastes|taste] in {opponent}’s cellar, playing for “{prize}”."
event.describe: {fr: "{seat} [décrit|décrivent] un vin ({origin}) : {text}", en: "{seat} [describes|describe] a wine ({origin}): {text}"}
event.guess: {fr: "{seat} [répond|répondent] « {card} ».", en: "{seat} [answers|answer] “{card}”."}
event.unmask: {fr: "La bouteille décrite : « {card} ».", en: "The bottle described was “{card}”."}
ask.describe:
  fr: "{seat} [joue|jouent] pour « {prize} ». Quelle autre bouteille décrivez-vous ? En cas d’erreur, son prix vous revient."
  en: "{seat} [is|are] playing for “{prize}”. Which other bottle do you describe? A wrong guess pays you its price."
ask.guess: {fr: "Quelle est cette appellation ?", en: "Which appellation is this?"}
scene.tasting: {fr: Dégustation à l’aveugle, en: Blind tasting}
tasting.region: {fr: "Région : {origin}", en: "Region: {origin}"}
cause.tasting: {fr: la dégustation manquée, en: the wrong guess at the tasting}
cause.setup: {fr: l’argent de départ, en: the starting money}

# The built-in sentences, in this game's words
event.card.drawn.bottles: {fr: "{to} [met|mettent] {card} en cave.", en: "{to} [adds|add] {card} to their cellar."}
event.card.drawn.missions: {fr: "{to} [tire sa|tirent leur] mission : {card}.", en: "{to} [draws|draw] a mission: {card}."}
event.card.drawn.surprises: {fr: "{to} [garde|gardent] cette carte.", en: "{to} [keeps|keep] this card."}
event.card.drawn.questions: ""
event.card.under.questions: ""
event.card.under.unheld.questions: ""
event.card.discarded.surprises: ""
event.shuffle.questions: ""
event.show.missions: {fr: "La mission de {seat} était « {card} ».", en: "{seat}’s mission was “{card}”."}
event.read.hidden: {fr: "{seat} [lit|lisent] l’étiquette de « {card} ».", en: "{seat} [reads|read] the label of “{card}”."}
event.question: {fr: "Question : {text}", en: "Question: {text}"}
event.question.hidden: {fr: La question est lue à voix haute., en: The question is read out.}
event.challenge: {fr: "{winner} [a la|ont la] bonne réponse !", en: "{winner} [has|have] the right answer!"}
event.challenge.lost: {fr: Pas de bouteille cette fois., en: No bottle this time.}
ask.answer.heard: {fr: "Répondez à la question lue par {reader}.", en: "Answer the question that {reader} read out."}
ask.card.count.due: {fr: "Bouteille {number} sur {most}.", en: "Bottle {number} of {most}."}
ask.card.count: {fr: "Bouteille {number} sur {most} au plus.", en: "Bottle {number} of at most {most}."}
ask.swap.take: {fr: "Quelle bouteille prenez-vous à {opponent} ?", en: "Which of {opponent}’s bottles do you take?"}
ask.swap.give:
  fr: "Quelle bouteille donnez-vous à {opponent} contre « {card} » ?"
  en: "Which bottle do you give {opponent} for “{card}”?"

# A bottle's style, as printed on its card
field.style.red: {fr: Vin rouge, en: Red wine}
field.style.white: {fr: Vin blanc, en: White wine}
field.style.rose: {fr: Vin rosé, en: Rosé wine}
field.style.sparkling: {fr: Vin effervescent, en: Sparkling wine}
field.style.sweet: {fr: Vin doux, en: Sweet wine}
