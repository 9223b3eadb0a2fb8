check.rules: {en: No rule fails, fr: Aucune règle n’échoue}
check.ends: {en: Games end, fr: Les parties se terminent}
check.cards: {en: Cards are conserved, fr: Les cartes sont conservées}
check.money: {en: Money is conserved, fr: L’argent est conservé}
check.secrets: {en: Secrets do not leak, fr: Les secrets sont gardés}
check.illegal_moves: {en: Illegal moves change nothing, fr: Un coup interdit ne change rien}
check.copies: {en: Copies are independent, fr: Les copies sont indépendantes}
check.samples: {en: A bot’s sample fits its seat’s view, fr: Ce qu’un robot imagine s’accorde avec ce qu’il voit}
check.saves: {en: A loaded save goes on alike, fr: Une partie rechargée continue à l’identique}
check.repeatable: {en: A seed gives the same game in another process, fr: Une graine redonne la même partie ailleurs}

failure:
  en: "Seed {seed}, move {move} (players: {count}{options}): {message}"
  fr: "Graine {seed}, coup {move} (joueurs : {count}{options}) : {message}"
difference:
  en: "{path} is {one} in one and {other} in the other"
  fr: "{path} vaut {one} d’un côté et {other} de l’autre"
spectator: {en: A spectator, fr: Un spectateur}
no_games: {en: The kit needs at least one game., fr: Il faut au moins une partie.}

rules.undeclared:
  en: The move “{move}” is offered, but its primitive did not declare it with `effect.offers`.
  fr: Le coup « {move} » est proposé, mais sa primitive ne l’a pas déclaré par `effect.offers`.
rules.json:
  en: "A view or an event cannot be written as JSON: {error}"
  fr: "Une vue ou un événement ne peut pas s’écrire en JSON : {error}"
ends.rounds:
  en: The game is not over after {rounds} rounds. Can every player still reach an ending?
  fr: La partie n’est pas finie après {rounds} tours de table. Chaque joueur peut-il encore atteindre une fin ?
ends.moves:
  en: Round {round} is not over after {moves} moves.
  fr: Le tour de table {round} n’est pas fini après {moves} coups.
cards.count:
  en: The game holds {count} of the card “{card}”, and the pack has {copies}.
  fr: La partie contient {count} fois la carte « {card} », et le jeu en compte {copies}.
cards.untold:
  en: The card “{card}” came to or left {holder} otherwise than the `card` events say.
  fr: La carte « {card} » est arrivée chez {holder}, ou en est partie, autrement que ne le disent les événements `card`.
money.total:
  en: The sum of all the money has changed by {change}.
  fr: La somme de tout l’argent a changé de {change}.
money.untold:
  en: "{holder} has {amount}, but the `pay` events add up to {told}."
  fr: "{holder} a {amount}, mais les événements `pay` donnent {told}."
money.debt:
  en: "{holder} has {amount}, which is less than nothing."
  fr: "{holder} a {amount}, soit moins que rien."
secrets.shown:
  en: "{viewer} can tell apart two games that differ only by a secret: {where}."
  fr: "{viewer} distingue deux parties qui ne diffèrent que par un secret : {where}."
secrets.named:
  en: "{viewer} is told of the secret card “{card}”, which somebody else holds. Does a `say` or a variable show it?"
  fr: "{viewer} apprend la carte secrète « {card} », qu’un autre détient. Un `say` ou une variable la montre-t-il ?"
secrets.answer:
  en: "{viewer} sees something that depends on the answer to an open challenge: {where}."
  fr: "{viewer} voit quelque chose qui dépend de la réponse au défi en cours : {where}."
illegal.accepted:
  en: The illegal move {move} was accepted.
  fr: Le coup interdit {move} a été accepté.
illegal.changed:
  en: "The game is not the same with and without a refused move: {where}."
  fr: "La partie n’est pas la même avec et sans un coup refusé : {where}."
copies.mutable:
  en: The state holds a value that can change, which copies would share ({error}). Use a tuple.
  fr: L’état contient une valeur modifiable, que les copies partageraient ({error}). Utilisez un tuple.
copies.shared:
  en: "A move played on a copy has changed the original: {where}."
  fr: "Un coup joué sur une copie a changé l’original : {where}."
copies.diverge:
  en: "The same move gives different results on two copies: {where}. Does a primitive keep something outside the state?"
  fr: "Le même coup donne deux résultats sur deux copies : {where}. Une primitive garde-t-elle quelque chose hors de l’état ?"
samples.view:
  en: "{viewer} does not see the same in the game and in a sample of it: {where}."
  fr: "{viewer} ne voit pas la même chose dans la partie et dans son échantillon : {where}."
samples.moves:
  en: "{viewer} gets a sample in which {holder} is offered “{card}” without holding it. Give `table.ask` an `again` step."
  fr: "{viewer} reçoit un échantillon où {holder} peut choisir « {card} » sans l’avoir. Donnez à `table.ask` une étape `again`."
saves.undo:
  en: "Undo, which runs a turn again as opening a save does, gives another position: {where}."
  fr: "L’annulation, qui rejoue le tour comme à l’ouverture d’une sauvegarde, donne une autre position : {where}."
saves.differs:
  en: "The loaded game is not the saved one: {where}."
  fr: "La partie rechargée n’est pas celle qui a été sauvegardée : {where}."
saves.diverges:
  en: "The same moves give another game after loading: {where}."
  fr: "Les mêmes coups donnent une autre partie après rechargement : {where}."
repeatable.differs:
  en: "Another process plays another game: {where}. Does a plugin go through a set, or use `hash`?"
  fr: "Un autre processus joue une autre partie : {where}. Un plugin parcourt-il un ensemble, ou utilise-t-il `hash` ?"

unknown.player:
  en: "There is no player “{name}”.{hint} The players are {players}."
  fr: "Il n’y a pas de joueur « {name} ».{hint} Les joueurs sont {players}."
unknown.square: {en: "There is no square “{name}”.{hint}", fr: "Il n’y a pas de case « {name} ».{hint}"}
unknown.card: {en: "There is no card “{name}” here.{hint}", fr: "Il n’y a pas de carte « {name} » ici.{hint}"}
unknown.deck: {en: "There is no deck “{name}”.{hint}", fr: "Il n’y a pas de paquet « {name} ».{hint}"}
unknown.variable: {en: "There is no variable “{name}”.{hint}", fr: "Il n’y a pas de variable « {name} ».{hint}"}
scenario.not_a_list:
  en: "A file of scenarios is a list: start each one with `- name:`."
  fr: "Un fichier de scénarios est une liste : commencez chacun par `- name:`."
scenario.two_steps:
  en: "A step does one thing. Start this one with its own `- `."
  fr: "Une étape fait une seule chose. Commencez celle-ci par son propre `- `."
scenario.no_expectation:
  en: This scenario expects nothing. Add `expect`.
  fr: Ce scénario n’attend rien. Ajoutez `expect`.
scenario.per_player:
  en: "Each player has their own “{name}”: write `{name}: { {player}: … }`."
  fr: "Chaque joueur a son propre « {name} » : écrivez `{name}: { {player}: … }`."
scenario.shared:
  en: "The whole table shares “{name}”: give it one value."
  fr: "Toute la table partage « {name} » : donnez-lui une seule valeur."
scenario.too_many_faces:
  en: "Too many faces: this roll of “{name}” takes {count}. Write one `roll` for each throw."
  fr: "Trop de faces : ce lancer de « {name} » en demande {count}. Écrivez un `roll` par lancer."
scenario.too_few_faces:
  en: "This roll of “{name}” has more dice. Give the face of each, as in `roll: [3, 4]`."
  fr: "Ce lancer de « {name} » compte plus de dés. Donnez la face de chacun, comme dans `roll: [3, 4]`."
scenario.no_such_choice:
  en: "“{name}” is not among the choices: {choices}."
  fr: "« {name} » n’est pas parmi les choix : {choices}."
scenario.not_over: {en: a game that is not over, fr: une partie qui n’est pas finie}
scenario.differs:
  en: "{what}: expected {expected}, found {found}."
  fr: "{what} : on attendait {expected}, on trouve {found}."
scenario.no_event:
  en: "This event did not happen, or not in this order. Events of its type: {found}."
  fr: "Cet événement n’a pas eu lieu, ou pas dans cet ordre. Événements de ce type : {found}."
waits.dice:
  en: "`{step}` does not fit here: the game waits for a `roll` of “{name}”."
  fr: "`{step}` ne convient pas ici : la partie attend un `roll` de « {name} »."
waits.chance:
  en: "`{step}` does not fit here: the game waits for the `chance` of “{name}”."
  fr: "`{step}` ne convient pas ici : la partie attend le hasard (`chance`) de « {name} »."
waits.move:
  en: "`{step}` does not fit here: the game waits for {player} to play one of {moves}."
  fr: "`{step}` ne convient pas ici : la partie attend que {player} joue un coup parmi {moves}."
waits.challenge:
  en: "`{step}` does not fit here: {player} faces a challenge. Write `challenge: won`, `challenge: lost` or an `answer`."
  fr: "`{step}` ne convient pas ici : {player} relève un défi. Écrivez `challenge: won`, `challenge: lost` ou une `answer`."
waits.over:
  en: "`{step}` does not fit here: the game is over."
  fr: "`{step}` ne convient pas ici : la partie est finie."

report.kit: {en: "Conformance (games: {games}, moves: {moves})", fr: "Conformité (parties : {games}, coups : {moves})"}
report.skipped: {en: not checked, fr: non vérifié}
report.again: {en: "To see it again: {command}", fr: "Pour le revoir : {command}"}
report.scenarios: {en: "Scenarios ({count})", fr: "Scénarios ({count})"}
report.no_scenarios:
  en: No scenarios. They go in scenarios.yaml, beside pack.yaml.
  fr: Aucun scénario. Ils s’écrivent dans scenarios.yaml, à côté de pack.yaml.
report.passed: {en: All passed., fr: Tout est bon.}
report.failed: {en: "Failed: {count}.", fr: "Échecs : {count}."}
unknown.pieces:
  en: "There are no pieces of “{name}”. Name a player, a shared kind, or both, as in A.stone.{hint}"
  fr: "« {name} » n’a pas de pions. Nommez un joueur, un type de pion commun, ou les deux, comme A.stone.{hint}"
scenario.per_square:
  en: "Each square has its own “{name}”: give it by square."
  fr: "Chaque case a son propre « {name} » : donnez-le par case."
scenario.still_waiting:
  en: "{message} The game is waiting for one of: {moves}."
  fr: "{message} Le jeu attend l’un de ces coups : {moves}."
secrets.bot_peeks:
  en: The bot “{bot}” chose differently in two games that look the same from its seat. It reads a secret, or random numbers other than its own.
  fr: Le bot « {bot} » a fait deux choix différents dans deux parties identiques vues de sa place. Il lit un secret, ou un autre hasard que le sien.
