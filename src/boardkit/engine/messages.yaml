# The story of a game
event.turn: {en: "{seat}’s turn.", fr: "C’est à {seat} de jouer."}
event.skip: {en: "{seat} [misses|miss] this turn.", fr: "{seat} [passe son|passent leur] tour."}
event.first: {en: "{seat} [starts|start].", fr: "{seat} [commence|commencent]."}
event.again: {en: "{seat} will play again.", fr: "{seat} [va|vont] rejouer."}
event.delay: &delay
  en: "{seat} will miss [turns: a turn|{turns} turns]."
  fr: "{seat} [passera|passeront] [turns: un tour|{turns} tours]."
event.delay.several: *delay
event.roll: {en: "{seat} [rolls|roll] {faces}.", fr: "{seat} [lance|lancent] le dé : {faces}."}
event.roll.total: {en: "{seat} [rolls|roll] {faces} = {total}.", fr: "{seat} [lance|lancent] les dés : {faces} = {total}."}
event.move: {en: "{seat} [moves|move] to {square}.", fr: "{seat} [s’arrête|s’arrêtent] sur la case {square}."}
event.move.jump: {en: "{seat} [goes|go] straight to {square}.", fr: "{seat} [file|filent] sur la case {square}."}
event.move.none: {en: "{seat} [stays|stay] put.", fr: "{seat} [ne bouge|ne bougent] pas."}
event.land: {en: "{kind}: {legend}", fr: "{kind} : {legend}"}
event.land.plain: ""
event.pay: {en: "{from} [pays|pay] {amount} to {to}.", fr: "{from} [verse|versent] {amount} à {to}."}
event.pay.received: {en: "{to} [receives|receive] {amount} from {from}.", fr: "{to} [reçoit|reçoivent] {amount} de {from}."}
event.pay.stores: {en: "{amount} goes from {from} to {to}.", fr: "{amount} passent de {from} à {to}."}
event.card: {en: "{from} [hands|hand] {card} to {to}.", fr: "{from} [remet|remettent] {card} à {to}."}
event.card.drawn: {en: "{to} [gets|get] {card} ({deck}).", fr: "{to} [reçoit|reçoivent] {card} ({deck})."}
event.card.taken: {en: "{to} [gets|get] {card} from {from}.", fr: "{to} [reçoit|reçoivent] {card} de {from}."}
event.card.stored: {en: "{card} goes to {to}.", fr: "{card} rejoint {to}."}
event.card.under: {en: "{from} [puts|put] {card} back under its deck.", fr: "{from} [remet|remettent] {card} sous son paquet."}
event.card.under.unheld: {en: "The card goes under its deck.", fr: "La carte retourne sous son paquet."}
event.card.discarded: {en: "{from} [discards|discard] {card}.", fr: "{from} [défausse|défaussent] {card}."}
event.card.discarded.unheld: ""
event.shuffle: {en: "The deck “{deck}” is shuffled.", fr: "Le paquet « {deck} » est battu."}
event.show: {en: "{seat} had “{card}”.", fr: "{seat} [avait|avaient] « {card} »."}
event.read: {en: "{seat} [reads|read] “{card}”: {text}", fr: "{seat} [lit|lisent] « {card} » : {text}"}
event.read.hidden: {en: "{seat} [reads|read] a card in private.", fr: "{seat} [lit|lisent] une carte en secret."}
event.sold_out: {en: "There is no “{card}” left.", fr: "Il ne reste plus de « {card} »."}
event.nothing_for_sale: {en: "There is nothing left for {seat} to buy.", fr: "Il ne reste rien à acheter pour {seat}."}
event.too_dear: {en: "{seat} cannot afford to buy.", fr: "{seat} [n’a|n’ont] pas de quoi acheter."}
event.auction: {en: "Up for auction, from {price}: {cards}.", fr: "Aux enchères, à partir de {price} : {cards}."}
event.bid: {en: "{seat} [bids|bid] {amount}.", fr: "{seat} [offre|offrent] {amount}."}
event.pass: {en: "{seat} [passes|pass].", fr: "{seat} [passe|passent]."}
event.sold: {en: "Sold to {to} for {amount}!", fr: "Adjugé à {to} pour {amount} !"}
event.unsold: {en: "Nobody bids.", fr: "Personne n’enchérit."}
event.follow: {en: "{seat} [draws|draw] “{card}”: {text}", fr: "{seat} [tire|tirent] « {card} » : {text}"}
event.play: {en: "{seat} [plays|play] “{card}”: {text}", fr: "{seat} [joue|jouent] « {card} » : {text}"}
event.variable: {en: "{variable} of {seat}: {value}.", fr: "{variable} de {seat} : {value}."}
event.variable.shared: {en: "{variable}: {value}.", fr: "{variable} : {value}."}
event.attempt: {en: "{seat} [tries|try] for “{card}” ({deck}).", fr: "{seat} [tente|tentent] « {card} » ({deck})."}
event.attempt.prize: {en: "{seat} [plays|play] for “{prize}”.", fr: "{seat} [joue|jouent] pour « {prize} »."}
event.question: {en: "Challenge: {text}", fr: "Défi : {text}"}
event.question.hidden: {en: "The challenge is read out.", fr: "Le défi est lu à voix haute."}
event.question.collective: {en: "Challenge for everybody: {text}", fr: "Défi pour tout le monde : {text}"}
event.question.collective.hidden:
  en: "A challenge for everybody is read out."
  fr: "Un défi pour tout le monde est lu à voix haute."
event.answer.none: {en: "{seat} [gives|give] no answer.", fr: "{seat} [ne donne|ne donnent] pas de réponse."}
event.answer.right: {en: "{seat} [answers|answer] “{text}”: right!", fr: "{seat} [répond|répondent] « {text} » : c’est juste !"}
event.answer.wrong: {en: "{seat} [answers|answer] “{text}”: no.", fr: "{seat} [répond|répondent] « {text} » : raté."}
event.solution: {en: "The answer: {text}", fr: "La réponse : {text}"}
event.verdict.right: {en: "{seat} [succeeds|succeed].", fr: "{seat} [réussit|réussissent]."}
event.verdict.wrong: {en: "{seat} [fails|fail].", fr: "{seat} [échoue|échouent]."}
event.challenge: {en: "{winner} [wins|win] the challenge!", fr: "{winner} [remporte|remportent] le défi !"}
event.challenge.lost: {en: "Nobody wins the challenge.", fr: "Personne ne remporte le défi."}
event.time_up: {en: "Time is up!", fr: "Le temps est écoulé !"}
event.end: {en: "{winners} [wins|win] the game!", fr: "{winners} [gagne|gagnent] la partie !"}
event.end.shared: {en: "A shared win: {winners:and}!", fr: "Victoire partagée : {winners:and} !"}
event.end.draw: {en: "The game ends in a draw.", fr: "La partie est nulle."}

# Names
player.person: {en: "Player {number}", fr: "Joueur {number}"}
player.bot: {en: "Bot {number}", fr: "Robot {number}"}
store.bank: {en: "the bank", fr: "la banque"}
card.named: {en: "“{name}”", fr: "« {name} »"}
card.unseen: {en: "a secret card", fr: "une carte secrète"}
value.true: {en: "yes", fr: "oui"}
value.false: {en: "no", fr: "non"}
value.none: "–"

# Decisions
ask.roll: {en: "Your turn to roll.", fr: "À vous de lancer."}
ask.choose: {en: "What do you do?", fr: "Que faites-vous ?"}
ask.player: {en: "Choose a player.", fr: "Choisissez un joueur."}
ask.deck: {en: "Choose a deck.", fr: "Choisissez un paquet."}
ask.square: {en: "Choose a square.", fr: "Choisissez une case."}
ask.card: {en: "Choose a card.", fr: "Choisissez une carte."}
ask.card.count: {en: "Card {number} of at most {most}.", fr: "Carte {number} sur {most} au plus."}
ask.card.picked: {en: "Chosen so far: {cards}.", fr: "Déjà choisi : {cards}."}
ask.road:
  en: "You are at {square}, with {left} to go. Which road?"
  fr: "Vous voici sur la case {square}, et il vous reste {left} pas. Quelle route ?"
ask.swap.take: {en: "Which of {opponent}’s cards do you take?", fr: "Quelle carte prenez-vous à {opponent} ?"}
ask.swap.give:
  en: "Which card do you give {opponent} for “{card}”?"
  fr: "Quelle carte donnez-vous à {opponent} contre « {card} » ?"
ask.buy: {en: "What do you buy?", fr: "Qu’achetez-vous ?"}
ask.bid: {en: "How much do you bid?", fr: "Combien offrez-vous ?"}
ask.play_kept: {en: "Roll, or play a card first.", fr: "Lancez, ou jouez d’abord une carte."}
ask.reply: {en: "Do you play a card to avoid this?", fr: "Jouez-vous une carte pour y échapper ?"}
ask.ready:
  en: "Read the lesson aloud, to everybody. It is hidden once the card is turned over."
  fr: "Lisez la leçon à voix haute, pour tout le monde. Elle sera cachée une fois la carte retournée."
ask.read: {en: "Read this aloud to {names}, without showing it.", fr: "Lisez ceci à {names}, sans le montrer."}
ask.answer.heard: {en: "Take up the challenge that {reader} read out.", fr: "Relevez le défi lu par {reader}."}
ask.judge: {en: "The table’s verdict: did {seat} succeed?", fr: "Verdict de la table : est-ce réussi pour {seat} ?"}
ask.review.right:
  en: "{seat}’s answer, “{text}”, is marked right. Does the table agree?"
  fr: "La réponse de {seat}, « {text} », est comptée juste. La table est-elle d’accord ?"
ask.review.wrong:
  en: "{seat}’s answer, “{text}”, is marked wrong. Does the table agree?"
  fr: "La réponse de {seat}, « {text} », est comptée fausse. La table est-elle d’accord ?"
move.roll: {en: "Roll", fr: "Lancer"}
move.continue: {en: "Go on", fr: "Continuer"}
move.done: {en: "Done", fr: "Terminé"}
move.give_up: {en: "Give up", fr: "Donner sa langue au chat"}
move.success: {en: "Yes, well done", fr: "Oui, c’est réussi"}
move.failure: {en: "No, not this time", fr: "Non, pas cette fois"}
move.keep_mark: {en: "Yes, we agree", fr: "Oui, nous sommes d’accord"}
move.overrule: {en: "No, overrule it", fr: "Non, changer ce verdict"}
move.pass: {en: "Pass", fr: "Passer"}
move.pay: {en: "That’s all: pay", fr: "C’est tout : payer"}
move.buy_nothing: {en: "Buy nothing", fr: "Ne rien acheter"}
move.play: {en: "Play “{card}”", fr: "Jouer « {card} »"}
move.accept: {en: "Play no card", fr: "Ne pas jouer de carte"}
move.road: {en: "By {road} → {ends}", fr: "Par {road} → {ends}"}
move.road.last: "{ends}"
scene.drive: {en: "{seat} [is|are] at a crossroads: {square}", fr: "{seat} [est|sont] à un carrefour : {square}"}
scene.shop: {en: "{seat} [is|are] shopping", fr: "{seat} [fait ses|font leurs] achats"}
scene.auction: {en: "Auction: a lot from {seller}", fr: "Enchères : un lot de {seller}"}
buy.cash: {en: "To spend: {amount}.", fr: "À dépenser : {amount}."}
buy.basket: {en: "In the basket, for {amount}: {cards}.", fr: "Dans le panier, pour {amount} : {cards}."}
auction.lot: {en: "The lot: {cards}.", fr: "Le lot : {cards}."}
auction.opening: {en: "No bid yet. It opens at {amount}.", fr: "Pas encore d’offre. Mise à prix : {amount}."}
auction.best: {en: "Best bid: {amount}, by {seat}.", fr: "Meilleure offre : {amount}, par {seat}."}
kept.card: {en: "“{card}”: {text}", fr: "« {card} » : {text}"}
challenge.for: {en: "For {names}:", fr: "Pour {names} :"}
challenge.junior: {en: "Under {age}: {line}", fr: "Moins de {age} ans : {line}"}
challenge.solution: {en: "Answer: {text}", fr: "Réponse : {text}"}
challenge.listen: {en: "Listen to {reader}.", fr: "Écoutez {reader}."}
challenge.secret: {en: "For your eyes only: {text}", fr: "Pour vos yeux seulement : {text}"}
challenge.was: {en: "It was: {text}", fr: "C’était : {text}"}
challenge.how.number: {en: "Type the exact number.", fr: "Tapez le nombre exact."}
challenge.how.tolerance: {en: "Type a number: you may be {tolerance} out.", fr: "Tapez un nombre, à {tolerance} près."}
challenge.how.order:
  en: "Type the letters in order, separated by spaces."
  fr: "Tapez les lettres dans l’ordre, séparées par des espaces."
challenge.how.list: {en: "Name {need}, separated by commas.", fr: "Citez-en {need}, séparés par des virgules."}

# Refused moves
illegal.move: {en: "“{move}” is not a legal move now. The moves are: {known}.{hint}", fr: "« {move} » n’est pas permis maintenant. Les coups sont : {known}.{hint}"}
illegal.move_or_answer:
  en: "“{move}” is not a legal move now. Give an Answer, or play: {known}.{hint}"
  fr: "« {move} » n’est pas permis maintenant. Donnez une réponse (Answer), ou jouez : {known}.{hint}"
illegal.not_free:
  en: "This decision takes no typed answer. The moves are: {known}."
  fr: "Cette décision n’attend pas de réponse libre. Les coups sont : {known}."
illegal.long_answer:
  en: "An answer is a text of at most {limit} characters."
  fr: "Une réponse est un texte de {limit} caractères au plus."
illegal.seat: {en: "Seat {seat} has nothing to decide now.", fr: "La place {seat} n’a rien à décider maintenant."}
illegal.stale: {en: "That decision is no longer open.", fr: "Cette décision n’est plus ouverte."}
illegal.over: {en: "The game is over.", fr: "La partie est terminée."}
illegal.chance_first: {en: "Chance must be settled first.", fr: "Le hasard doit d’abord être tranché."}
illegal.no_chance: {en: "Chance has nothing to settle now.", fr: "Le hasard n’a rien à trancher maintenant."}
illegal.outcome:
  en: "{outcome} cannot come from {source}. The outcomes are: {known}."
  fr: "{outcome} ne peut pas sortir de {source}. Les résultats sont : {known}."
illegal.no_clock: {en: "This game has no clock.", fr: "Cette partie n’a pas de chronomètre."}
illegal.nothing_to_undo: {en: "There is nothing to undo.", fr: "Il n’y a rien à annuler."}
unreadable.empty: {en: "Type an answer, or give up.", fr: "Tapez une réponse, ou donnez votre langue au chat."}
unreadable.number: {en: "Type one number, in digits.", fr: "Tapez un seul nombre, en chiffres."}
unreadable.order:
  en: "Type each item’s letter once, in order."
  fr: "Tapez une fois la lettre de chaque élément, dans l’ordre."

# Refused set-ups
setup.players_form:
  en: "Players are a number, or a list of names and Player objects, not {value}."
  fr: "Les joueurs sont un nombre, ou une liste de noms et d’objets Player, et non {value}."
setup.player_count:
  en: "This game is for {min} to {max} players, not {count}."
  fr: "Ce jeu se joue de {min} à {max} joueurs, et non à {count}."
setup.same_name: {en: "Two players are called “{name}”.", fr: "Deux joueurs s’appellent « {name} »."}
setup.name:
  en: "A name is one line of at most {limit} printable characters, unlike {name}."
  fr: "Un nom tient sur une ligne de {limit} caractères imprimables au plus, contrairement à {name}."
setup.age:
  en: "The age of “{name}” must be a whole number of years, not {value}."
  fr: "L’âge de « {name} » doit être un nombre entier d’années, et non {value}."
setup.bot:
  en: "There is no bot “{bot}”. The bots are: {known}.{hint}"
  fr: "Le robot « {bot} » n’existe pas. Les robots sont : {known}.{hint}"
setup.skill: {en: "A skill is between 0 and 1, not {value}.", fr: "Un niveau va de 0 à 1, et non {value}."}
setup.option:
  en: "There is no option “{name}”. The options are: {known}.{hint}"
  fr: "L’option « {name} » n’existe pas. Les options sont : {known}.{hint}"
setup.option_choice:
  en: "The option “{name}” cannot be “{value}”. The choices are: {known}.{hint}"
  fr: "L’option « {name} » ne peut pas valoir « {value} ». Les choix sont : {known}.{hint}"
setup.option_flag:
  en: "The option “{name}” is yes or no, not “{value}”."
  fr: "L’option « {name} » vaut oui ou non, et non « {value} »."
setup.option_number:
  en: "The option “{name}” is a whole number from {min} to {max}, not “{value}”."
  fr: "L’option « {name} » est un nombre entier de {min} à {max}, et non « {value} »."
setup.lang:
  en: "A language is a code such as “fr” or “pt-BR”, and not {value}."
  fr: "Une langue est un code comme « fr » ou « pt-BR », et non {value}."
setup.seed:
  en: "A seed is a whole number of at most 38 digits, and this {kind} is not."
  fr: "Une graine est un nombre entier de 38 chiffres au plus, ce que ce {kind} n’est pas."
setup.seat: {en: "Seats run from 0 to {last}, not {seat}.", fr: "Les places vont de 0 à {last}, et non {seat}."}
setup.card: {en: "There is no card “{card}”.{hint}", fr: "La carte « {card} » n’existe pas.{hint}"}
setup.bots_only: {en: "Every seat needs a bot.", fr: "Il faut un robot à chaque place."}
setup.bots_and_clock:
  en: "Bots alone do not run a clock down. Set the option that ends this game after a number of rounds."
  fr: "Des robots seuls n’épuisent pas un chronomètre. Réglez l’option qui arrête la partie après un nombre de tours."
setup.no_turn_yet: {en: "No turn has begun in this game.", fr: "Aucun tour n’a commencé dans cette partie."}
position.refused: {en: "In the position’s “{field}”: {cause}", fr: "Dans le champ « {field} » de la position : {cause}"}
position.mapping: {en: "{value} is not a mapping.", fr: "{value} n’est pas un dictionnaire."}
position.list: {en: "{value} is not a list.", fr: "{value} n’est pas une liste."}
position.count: {en: "{value} is not a whole number, 0 or more.", fr: "{value} n’est pas un nombre entier positif ou nul."}
position.unknown: {en: "{value} is unknown.{hint}", fr: "{value} est inconnu.{hint}"}
position.money:
  en: "the game has {total} in all, which does not fit {value}."
  fr: "le jeu compte {total} en tout, ce qui ne va pas avec {value}."
position.copies:
  en: "{value} is there {count} times, and the pack has {copies}."
  fr: "{value} y figure {count} fois, et le jeu en a {copies}."

# Rules that fail
rule.failed: {en: "The pack’s rule at {place} failed: {cause}", fr: "La règle du jeu en {place} a échoué : {cause}"}
rule.endless:
  en: "A chain of effects never ends{chain}. It runs through: {places}."
  fr: "Une chaîne d’effets ne s’arrête jamais{chain}. Elle passe par : {places}."
rule.endless_game:
  en: "The bots have played {limit} moves and the game has not ended."
  fr: "Les robots ont joué {limit} coups sans que la partie se termine."
rule.piling_up:
  en: "A chain of effects never ends: more than {limit} are waiting to run."
  fr: "Une suite d’effets ne finit jamais : plus de {limit} attendent leur tour."
rule.too_much_work:
  en: "It goes through more than {limit} items with no decision in between."
  fr: "Elle parcourt plus de {limit} éléments sans aucune décision."
rule.no_moves: {en: "The decision “{kind}” has no move.", fr: "La décision « {kind} » n’a aucun coup."}
rule.payment: {en: "{payer} cannot pay {amount} to {payee}.", fr: "{payer} ne peut pas payer {amount} à {payee}."}
rule.wrong_deck:
  en: "A card of “{deck}” cannot go into “{target}”."
  fr: "Une carte de « {deck} » ne peut pas aller dans « {target} »."

# Saves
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
