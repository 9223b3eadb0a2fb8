player.person: {en: "Player {number}", fr: "Joueur {number}"}
player.bot: {en: "Bot {number}", fr: "Robot {number}"}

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
unreadable.pairs: {en: "Type one letter for each number.", fr: "Tapez une lettre pour chaque numéro."}
unreadable.several:
  en: "Type the letters of your options, such as A C."
  fr: "Tapez les lettres de vos choix, par exemple A C."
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
setup.player_count.goals:
  en: "There are goal cards for only {most} of the {count} players, so the others could never win. Play with fewer, or in another way."
  fr: "Il n’y a de carte d’objectif que pour {most} des {count} joueurs : les autres ne pourraient jamais gagner. Jouez à moins, ou autrement."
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
rule.failed:
  en: "The pack’s rule at {place} failed: {cause}{why} It was {seat}’s turn."
  fr: "La règle du jeu en {place} a échoué : {cause}{why} C’était le tour de {seat}."
rule.failed_in_setup:
  en: "The pack’s rule at {place} failed: {cause}{why}"
  fr: "La règle du jeu en {place} a échoué : {cause}{why}"
rule.imagined:
  en: "In a game that a bot was only imagining, and not in the real one: {message}"
  fr: "Dans une partie qu’un robot ne faisait qu’imaginer, et non dans la vraie : {message}"
rule.all_stuck:
  en: "Every player is stuck ({names}), so nobody can ever play again. Let “after_turn” free them or end the game."
  fr: "Tous les joueurs sont bloqués ({names}) : personne ne pourra plus jouer. Faites-les libérer par « after_turn », ou finissez-y la partie."
rule.negative_payment:
  en: "{payer} cannot pay a negative sum, {amount}, to {payee}."
  fr: "{payer} ne peut pas verser une somme négative, {amount}, à {payee}."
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
rule.cannot_hide:
  en: "A card of “{deck}” cannot be hidden in “{zone}”. Give its deck the setting “secret: true”."
  fr: "Une carte de « {deck} » ne peut pas être cachée dans « {zone} ». Donnez à son paquet le réglage « secret: true »."
position.playing: {en: "seat {value} cannot be out and about to play.", fr: "la place {value} ne peut pas être éliminée et jouer."}
position.pieces: {en: "{value} has only {count} pieces.", fr: "{value} n’a que {count} pions."}
rule.unfit_sample:
  en: No other deal of the secrets was found that fits all that this player has seen, so bots reason from a deal that fits only part of it.
  fr: Aucune autre donne des secrets ne s’accorde avec tout ce que ce joueur a vu. Les bots raisonnent donc sur une donne qui n’en respecte qu’une partie.
setup.person_named_like_a_bot:
  en: "“@{bot}” is taken as the name of a person. For a bot, write Player(bot=\"{bot}\")."
  fr: "« @{bot} » est pris pour le nom d’une personne. Pour un bot, écrivez Player(bot=\"{bot}\")."
