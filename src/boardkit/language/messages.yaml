unknown.name:
  en: "Nothing is called “{name}”: it is not an id, an option or a variable, and no effect sets it.{hint}"
  fr: "Rien ne s’appelle « {name} » : ce n’est ni un identifiant, ni une option, ni une variable, et aucun effet ne lui donne de valeur.{hint}"
unknown.variable:
  en: "There is no variable “{name}”: declare it under “variables”, or give it a value with “set”.{hint}"
  fr: "La variable « {name} » n’existe pas : déclarez-la sous « variables », ou donnez-lui une valeur avec « set ».{hint}"
unknown.field:
  en: "No player, card or square has a field “{name}”.{hint}"
  fr: "Aucun joueur, aucune carte ni aucune case n’a de champ « {name} ».{hint}"
unknown.function: {en: "There is no function “{name}”.{hint}", fr: "La fonction « {name} » n’existe pas.{hint}"}
unknown.primitive: {en: "There is no effect “{name}”.{hint}", fr: "L’effet « {name} » n’existe pas.{hint}"}
unknown.square: {en: "There is no square “{name}”.{hint}", fr: "La case « {name} » n’existe pas.{hint}"}
unknown.kind: {en: "There is no kind of square “{name}”.{hint}", fr: "Le type de case « {name} » n’existe pas.{hint}"}
unknown.region: {en: "There is no region “{name}”.{hint}", fr: "La région « {name} » n’existe pas.{hint}"}
unknown.dice: {en: "There are no dice called “{name}”.{hint}", fr: "Le dé « {name} » n’existe pas.{hint}"}
unknown.procedure: {en: "There is no procedure “{name}”.{hint}", fr: "La procédure « {name} » n’existe pas.{hint}"}
unknown.card:
  en: "There is no card “{name}”, or more than one deck has it (then write deck/id).{hint}"
  fr: "La carte « {name} » n’existe pas, ou plusieurs paquets l’ont (écrivez alors paquet/id).{hint}"
unknown.parameter:
  en: "The procedure does not ask for “{name}”.{hint}"
  fr: "La procédure ne demande pas « {name} ».{hint}"
unknown.choice:
  en: "“{name}” is not one of the option’s choices.{hint}"
  fr: "« {name} » n’est pas un des choix de l’option.{hint}"
unknown.penalty:
  en: "No “penalty” effect is named “{name}”, so this card could never answer it.{hint}"
  fr: "Aucun effet « penalty » ne s’appelle « {name} » : cette carte ne pourrait jamais y répondre.{hint}"
unknown.card_list:
  en: "“collect” must name a field of type “cards”, and “{name}” is not one.{hint}"
  fr: "« collect » doit nommer un champ de type « cards », et « {name} » n’en est pas un.{hint}"

expected.number: {en: "A number is needed here, not {value}.", fr: "Il faut ici un nombre, et non {value}."}
expected.player: {en: "A player is needed here, not {value}.", fr: "Il faut ici un joueur, et non {value}."}
expected.holder:
  en: "A player, a store or a deck is needed here, not {value}.{hint}"
  fr: "Il faut ici un joueur, une réserve ou un paquet, et non {value}.{hint}"
expected.account:
  en: "A player or a store is needed here, not {value}.{hint}"
  fr: "Il faut ici un joueur ou une réserve, et non {value}.{hint}"
expected.deck: {en: "There is no deck {value}.{hint}", fr: "Le paquet {value} n’existe pas.{hint}"}
expected.square: {en: "There is no square {value}.{hint}", fr: "La case {value} n’existe pas.{hint}"}
expected.card: {en: "There is no card {value}.{hint}", fr: "La carte {value} n’existe pas.{hint}"}
expected.kind: {en: "There is no kind of square {value}.{hint}", fr: "Le type de case {value} n’existe pas.{hint}"}
expected.owner: {en: "{value} has no such field.", fr: "{value} n’a pas ce champ."}
number_too_large: {en: "A number is larger than the limit, {limit}.", fr: "Un nombre dépasse la limite, {limit}."}
division_by_zero: {en: "Division by zero.", fr: "Division par zéro."}

formula.syntax: {en: "“{text}” cannot be read as a formula.", fr: "« {text} » n’est pas une formule lisible."}
formula.equals:
  en: "“{text}” cannot be read as a formula. To compare, write == and not =."
  fr: "« {text} » n’est pas une formule lisible. Pour comparer, écrivez == et non =."
formula.not_allowed: {en: "A formula cannot contain “{text}”.", fr: "Une formule ne peut pas contenir « {text} »."}
formula.too_deep:
  en: "This formula nests more than {limit} levels deep."
  fr: "Cette formule a plus de {limit} niveaux d’imbrication."
formula.arguments: {en: "Write {name}({expected}).", fr: "Écrivez {name}({expected})."}
bad_constant:
  en: "Give “{name}” another value, under “constants”. {cause}"
  fr: "Donnez une autre valeur à « {name} », sous « constants ». {cause}"
name_taken:
  en: "“{name}” already has a meaning in formulas. Choose another name."
  fr: "« {name} » a déjà un sens dans les formules. Choisissez un autre nom."
not_a_name:
  en: "A formula could not read “{name}”. Use letters, digits and _, starting with a letter."
  fr: "Une formule ne pourrait pas lire « {name} ». Utilisez des lettres, des chiffres et _, en commençant par une lettre."

players:
  en: "The fewest players, {min}, is more than the most, {max}."
  fr: "Le minimum de joueurs, {min}, dépasse le maximum, {max}."
deck_and_store:
  en: "“{name}” is both a deck and a store. Rename one."
  fr: "« {name} » est à la fois un paquet et une réserve. Renommez l’un des deux."
road_to_itself: {en: "This road joins “{name}” to itself.", fr: "Cette route relie « {name} » à elle-même."}
bank_too_small:
  en: "The notes add up to {total}, too little to give {start} to each of {players} players."
  fr: "Les billets font {total} en tout, trop peu pour donner {start} à chacun des {players} joueurs."
default_out_of_range:
  en: "The default, {value}, is not between the option’s min and max."
  fr: "La valeur par défaut, {value}, n’est pas entre le min et le max de l’option."
no_turn:
  en: "The pack has no “turn”: list there what a player does, such as “roll” then “move: roll”."
  fr: "Le jeu n’a pas de « turn » : écrivez-y ce que fait un joueur, par exemple « roll » puis « move: roll »."
no_board: {en: "This needs a board, and the pack has none.", fr: "Il faut pour cela un plateau, et le jeu n’en a pas."}
no_dice:
  en: "This needs dice, and the pack has none. Add them under “dice”."
  fr: "Il faut pour cela un dé, et le jeu n’en a pas. Ajoutez-le sous « dice »."
no_money:
  en: "This needs money, and the pack has none. Add a “money” section."
  fr: "Il faut pour cela de l’argent, et le jeu n’en a pas. Ajoutez une section « money »."
dice_without_numbers:
  en: "“{name}” must have different numbers on its faces, and nothing else."
  fr: "« {name} » doit porter des nombres différents sur ses faces, et rien d’autre."
dice_count:
  en: "From 1 to {limit} dice can be rolled at once, not {count}."
  fr: "On peut lancer de 1 à {limit} dés à la fois, et non {count}."
move_too_long: {en: "A move is at most {limit} squares long.", fr: "Un déplacement fait au plus {limit} cases."}
missing_parameter: {en: "The procedure needs “{name}” under “with”.", fr: "La procédure demande « {name} » sous « with »."}
repeat_needs_an_end: {en: "“repeat” needs “times” or “while”.", fr: "« repeat » demande « times » ou « while »."}
never_played:
  en: "This card could never be played before a roll. Put “play_kept” in the turn, before “roll”."
  fr: "Cette carte ne pourrait jamais être jouée avant un lancer. Mettez « play_kept » dans le tour, avant « roll »."
not_a_stock:
  en: "Cards are bought from an open stock. Give the deck “{name}” the setting “sorted: true”."
  fr: "Les cartes s’achètent dans un stock ouvert. Donnez au paquet « {name} » le réglage « sorted: true »."
bids_need_a_limit:
  en: "This auction needs a “max_bid” from {least} to {most}, so that its moves can be listed."
  fr: "Cette enchère demande un « max_bid » de {least} à {most}, pour que ses coups puissent être énumérés."
no_challenge: {en: "The card “{name}” has no challenge.", fr: "La carte « {name} » n’a pas de défi."}

challenge.needs:
  en: "A challenge of kind “{kind}” needs “{field}”."
  fr: "Un défi de type « {kind} » demande « {field} »."
challenge.not_a_number:
  en: "The answer of a “number” challenge must be one number, written in digits."
  fr: "La réponse d’un défi « number » doit être un seul nombre, en chiffres."
challenge.ambiguous_number:
  en: "This could be thousands or decimals. Write 1465 or 1 465 for thousands, and 1.4650 for decimals."
  fr: "Milliers ou décimales ? Écrivez 1465 ou 1 465 pour des milliers, et 1,4650 pour des décimales."
challenge.right_and_wrong:
  en: "The right answer is also among the wrong ones."
  fr: "La bonne réponse figure aussi parmi les mauvaises."
challenge.true_or_false:
  en: "The answer of a true-or-false question must be `true` or `false`."
  fr: "La réponse d’un vrai ou faux doit être `vrai` ou `faux`."
challenge.pairs:
  en: "Write 2 to 9 pairs, such as `France -> Paris`, with no left side twice and at least two different right sides."
  fr: "Écrivez 2 à 9 paires, comme `France -> Paris`, sans répéter un côté gauche et avec au moins deux côtés droits différents."
challenge.order_items:
  en: "An “order” challenge needs 2 to 9 different items."
  fr: "Un défi « order » demande de 2 à 9 éléments différents."
challenge.need_too_high:
  en: "“need” is more than the number of items."
  fr: "« need » dépasse le nombre d’éléments."
missing_plugin:
  en: "This pack needs the plugin “{name}”, which is not installed here."
  fr: "Ce jeu a besoin du plugin « {name} », qui n’est pas installé ici."

sort.number: {en: a number, fr: un nombre}
sort.flag: {en: a yes or no, fr: un oui ou non}
sort.word: {en: a word, fr: un mot}
sort.player: {en: a player, fr: un joueur}
sort.square: {en: a square, fr: une case}
sort.card: {en: a card, fr: une carte}
sort.piece: {en: a piece, fr: un pion}
sort.deck: {en: a deck, fr: un paquet}
sort.store: {en: a store, fr: une réserve}
sort.kind: {en: a kind of square, fr: un type de case}
sort.region: {en: a region, fr: une région}
sort.list: {en: a list, fr: une liste}
type.wrong:
  en: "This gives {found}, where {wanted} is needed."
  fr: "Ceci donne {found}, là où il faut {wanted}."
type.no_field: {en: "“{name}” is not a field of {found}.", fr: "« {name} » n’est pas un champ pour {found}."}
type.never_word:
  en: "This can never be “{word}”, so the test always comes out the same way.{hint}"
  fr: "Ceci ne vaut jamais « {word} » : le test donne toujours le même résultat.{hint}"
type.never_equal:
  en: "This compares {one} with {other}, which are different things."
  fr: "Ceci compare {one} et {other}, qui sont deux choses différentes."
type.mixed:
  en: "“{name}” holds a player elsewhere, and 0 would be taken for the first seat. For nobody, write “none”."
  fr: "« {name} » contient ailleurs un joueur, et 0 serait pris pour la première place. Pour personne, écrivez « none »."
never_read:
  en: "“{name}” is given a value that nothing reads, and that is lost when the turn ends.{hint}"
  fr: "« {name} » reçoit une valeur que rien ne lit, et qui est perdue à la fin du tour.{hint}"
label_not_formula:
  en: "“{text}” is not a formula that this pack can work out, so it is shown as it stands."
  fr: "« {text} » n’est pas une formule que ce jeu sait calculer : elle est affichée telle quelle."
negative_sum:
  en: "A sum cannot be negative. To send it the other way, write “{other}”."
  fr: "Une somme ne peut pas être négative. Pour l’envoyer dans l’autre sens, écrivez « {other} »."
none.empty_deck:
  en: " “{name}” is none because the deck was empty: put “if: {name}” around this."
  fr: " « {name} » vaut none parce que le paquet était vide : placez ceci sous « if: {name} »."
none.no_choice:
  en: " “{name}” is none because there was nothing to choose: put this under the choice’s “do”."
  fr: " « {name} » vaut none parce qu’il n’y avait rien à choisir : placez ceci sous le « do » du choix."
none.nobody:
  en: " “{name}” is none because nobody won: put “if: {name}” around this."
  fr: " « {name} » vaut none parce que personne n’a gagné : placez ceci sous « if: {name} »."
none.unset: {en: " “{name}” has no value at this point.", fr: " « {name} » n’a pas de valeur à ce moment."}
none.field: {en: " “{owner}” has no “{name}”.", fr: " « {owner} » n’a pas de « {name} »."}
none.function: {en: " {name}() found nothing.", fr: " {name}() n’a rien trouvé."}
none.index: {en: " The list has no item at that place.", fr: " La liste n’a pas d’élément à cette place."}
one_label_each: {en: "Give one label for each formula of “by”.", fr: "Donnez un libellé pour chaque formule de « by »."}
