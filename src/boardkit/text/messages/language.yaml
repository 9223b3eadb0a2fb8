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
challenge.positions:
  en: "“positions” goes with `shuffle: false`. It needs one number for each right option, and none above the number of options."
  fr: "« positions » va avec `shuffle: false`. Il y faut un nombre par bonne réponse, sans dépasser le nombre de choix."
challenge.several:
  en: "A “several” challenge needs 2 to 26 different options, with the right ones in “items” and the others in “wrong”."
  fr: "Un défi « several » demande de 2 à 26 choix différents : les bons dans « items », les autres dans « wrong »."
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

unknown.route: {en: "There is no route “{name}”.{hint}", fr: "Le parcours « {name} » n’existe pas.{hint}"}
unknown.constant: {en: "There is no constant “{name}”.{hint}", fr: "La constante « {name} » n’existe pas.{hint}"}
unknown.secret: {en: "There is no secret variable “{name}”.{hint}", fr: "La variable secrète « {name} » n’existe pas.{hint}"}
unknown.own_variable:
  en: "Players and squares have no variable “{name}”.{hint}"
  fr: "Ni les joueurs ni les cases n’ont de variable « {name} ».{hint}"
expected.piece: {en: "A piece is needed here, not {value}.", fr: "Il faut ici un pion, et non {value}."}
expected.zone: {en: "A zone is needed here, not {value}.{hint}", fr: "Il faut ici une zone, et non {value}.{hint}"}
none.no_piece:
  en: " “{name}” is none because no piece moved: put this under the move’s “then”."
  fr: " « {name} » vaut none parce qu’aucun pion n’a bougé : placez ceci sous le « then » du déplacement."
layout.twice:
  en: "Lay the board out in one way only: by “layout”, by “grid”, or by each square’s “at”."
  fr: "Disposez le plateau d’une seule façon : par « layout », par « grid », ou par le « at » de chaque case."
layout.off_grid: {en: "The square “{name}” is not in the grid.", fr: "La case « {name} » ne figure pas dans la grille."}
layout.no_picture:
  en: "A `pin` is a place on the board’s `picture`, and the board has none."
  fr: "`pin` est un endroit sur l’image du plateau (`picture`), et le plateau n’en a pas."
layout.unpinned:
  en: "Square “{name}” needs a `pin`, since other squares have one and it lies between no two of them."
  fr: "La case « {name} » a besoin de `pin` : d’autres cases en ont un, et elle n’est pas entre deux d’entre elles."
layout.unplaced:
  en: "The square “{name}” needs an “at”, since it does not lie between two squares that have one."
  fr: "La case « {name} » demande un « at », car elle ne se trouve pas entre deux cases qui en ont un."
layout.flat: {en: "A square needs a width and a height above 0.", fr: "Une case demande une largeur et une hauteur supérieures à 0."}
layout.too_large: {en: "A grid has at most {limit} cells.", fr: "Une grille a au plus {limit} cellules."}
layout.ragged:
  en: "Row {row} of the grid has {count} cells, and the first has {first}. Write “.” for a gap."
  fr: "La ligne {row} de la grille a {count} cellules, et la première {first}. Écrivez « . » pour un vide."
layout.scattered:
  en: "“{name}” stands in the grid several times, and not as one rectangle."
  fr: "« {name} » figure plusieurs fois dans la grille, sans former un rectangle."
route.unreached:
  en: "No way leads to “{name}” on this route. A fork starts from one of its squares."
  fr: "Aucun chemin ne mène à « {name} » sur ce parcours. Une bifurcation part d’une de ses cases."
route.dead_end:
  en: "From “{name}”, no way leads to “{home}”. A fork ends on one of the route’s squares."
  fr: "Depuis « {name} », aucun chemin ne mène à « {home} ». Une bifurcation rejoint une case du parcours."
pieces.count:
  en: "This must be a number from 1 to {limit}, not {value}."
  fr: "Il faut ici un nombre de 1 à {limit}, et non {value}."
pieces.no_route:
  en: "Pieces need a board with “routes”, or a track."
  fr: "Les pions demandent un plateau avec des « routes », ou une piste."
no_pieces: {en: "This needs “pieces”, and the pack has none.", fr: "Il faut pour cela des « pieces », et le jeu n’en a pas."}
no_pawns:
  en: "This is for players with one pawn on a track or a map. Move pieces with “move_piece”."
  fr: "Ceci vaut pour des joueurs à un seul pion, sur une piste ou une carte. Utilisez « move_piece »."
off_route: {en: "“{square}” is not on the route of {piece}.", fr: "« {square} » n’est pas sur le parcours de {piece}."}
zone.no_secrets:
  en: "Only the cards of a secret deck can be hidden. Give a deck the setting “secret: true”."
  fr: "Seules les cartes d’un paquet secret peuvent être cachées. Donnez à un paquet le réglage « secret: true »."
zone.no_owner:
  en: "A zone that its owner alone sees needs “per: player”."
  fr: "Une zone que seul son propriétaire voit demande « per: player »."
zone.several:
  en: "A zone has either “per: player” or a “count”. Declare several zones for each player one by one."
  fr: "Une zone a soit « per: player », soit un « count ». Déclarez une à une les zones de chaque joueur."
zone.too_many: {en: "A pack has at most {limit} zones.", fr: "Un jeu a au plus {limit} zones."}
variable.starts_blank: {en: "This variable starts as none, so it has no “start”.", fr: "Cette variable vaut d’abord none : elle n’a pas de « start »."}
variable.not_per_square: {en: "“{field}” needs “per: square”.", fr: "« {field} » demande « per: square »."}
variable.open: {en: "A square’s variable cannot be secret.", fr: "La variable d’une case ne peut pas être secrète."}
not_on_square: {en: "The square “{square}” has no “{name}”.", fr: "La case « {square} » n’a pas de « {name} »."}
secret_not_listed:
  en: "“{name}” is given a value that its “secret” does not list."
  fr: "« {name} » reçoit une valeur qui ne figure pas dans son « secret »."
bad_range:
  en: "“{text}” is not a range. Write 0..10, or 0..NAME with the name of a constant."
  fr: "« {text} » n’est pas un intervalle. Écrivez 0..10, ou 0..NOM avec le nom d’une constante."
too_many_choices:
  en: "This has more than {limit} possibilities, which is the limit."
  fr: "Ceci a plus de {limit} possibilités, ce qui est la limite."
past_the_limit:
  en: "This offers numbers from {least} to {most}. Give it a “limit” that is large enough."
  fr: "Ceci propose des nombres de {least} à {most}. Donnez-lui une « limit » assez grande."
items_not_cards: {en: "Cards are picked with “choose_cards”.", fr: "Les cartes se choisissent avec « choose_cards »."}
at_once_is_one_choice:
  en: "With “at_once”, each player makes one choice for themselves: leave out “by” and “count”."
  fr: "Avec « at_once », chaque joueur fait un seul choix, pour lui-même : retirez « by » et « count »."
one_of_two: {en: "Write either “{one}” or “{other}”.", fr: "Écrivez soit « {one} », soit « {other} »."}
one_key_each:
  en: "sorted() has {items} items, and {keys} numbers to sort them by."
  fr: "sorted() a {items} éléments, et {keys} nombres pour les trier."
nothing_to_reroll: {en: "“reroll” must follow a “roll” of “{name}”.", fr: "« reroll » doit suivre un « roll » de « {name} »."}
too_many_to_keep:
  en: "Dice can be kept from a roll of {limit} at most. Give the dice a larger “count”."
  fr: "On peut garder des dés d’un lancer de {limit} au plus. Donnez au dé un « count » plus grand."
teams_are_fixed:
  en: "Teams are settled before the game. They can depend on seats, ages and options, and on nothing that changes."
  fr: "Les équipes sont fixées avant la partie. Elles dépendent des places, des âges ou des options, et de rien qui change."
no_ownership:
  en: "Only a square that can be owned can be sold: it needs a variable with “per: square” and “show: colour”."
  fr: "Seule une case qui peut être possédée se vend : il lui faut une variable avec « per: square » et « show: colour »."
secret_offered: {en: "A secret card cannot be part of an offer.", fr: "Une carte secrète ne peut pas faire partie d’une offre."}
formula.heading:
  en: "“{name}” cannot name a formula. Write one word, with any arguments in brackets, as in “blocked(s)”."
  fr: "« {name} » ne peut pas nommer une formule. Écrivez un seul mot, avec ses arguments entre parenthèses, comme « bloque(c) »."
formula.circle:
  en: "The formula “{name}” uses itself, directly or through another formula."
  fr: "La formule « {name} » s’utilise elle-même, directement ou par une autre formule."
needs_for:
  en: "“{name}” goes with “for”. With “options”, write it inside each option."
  fr: "« {name} » va avec « for ». Avec « options », écrivez-le dans chaque option."
too_many_lines_of_play:
  en: "There are more than {limit} ways to play this loop, which is too many for “least” to compare."
  fr: "Cette boucle peut se jouer de plus de {limit} façons, ce qui est trop pour que « least » les compare."
expected.route:
  en: "A route was expected, not {value}.{hint}"
  fr: "Il faut un parcours, et non {value}.{hint}"
secret_stored:
  en: "This stores something secret in the variable “{name}”, which every player’s view and every bot can read. Make the variable “secret”, or give it a “name” if it is meant to be shown."
  fr: "Un secret est rangé ici dans la variable « {name} », que la vue de chaque joueur et chaque bot peuvent lire. Déclarez-la « secret », ou donnez-lui un « name » si elle doit être montrée."
unfit_samples:
  en: "In trial games, no other deal was found that fitted all that this rule had revealed about the secrets. Bots may then reason from deals that the players could rule out."
  fr: "Dans des parties d’essai, aucune autre donne ne s’accordait avec tout ce que cette règle avait révélé des secrets. Les bots peuvent donc raisonner sur des donnes que les joueurs sauraient impossibles."
pieces.start_count:
  en: "This places {placed} pieces, but there are only {count}."
  fr: "Cela place {placed} pions, mais il n’y en a que {count}."
pieces.start_square:
  en: "Pieces cannot start on “{name}”: it must be on the route “{route}”, and each other route must be as long."
  fr: "Les pions ne peuvent pas partir de « {name} » : cette case doit être sur le parcours « {route} », et chaque autre parcours doit être aussi long."
pieces.no_common_start:
  en: "With “any_route”, the routes must all begin on the same square."
  fr: "Avec « any_route », tous les parcours doivent commencer sur la même case."
