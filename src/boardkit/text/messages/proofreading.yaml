# The warnings of `boardkit check` about a pack whose words, board and rules disagree.
too_few_goals:
  en: "The deck “{deck}” gives a goal to only {most} of {seats} players, so the other seats can never win. Add cards to it, or write `players: {limit}`."
  fr: "Le paquet « {deck} » ne donne un objectif qu’à {most} des {seats} joueurs : les autres ne peuvent jamais gagner. Ajoutez-y des cartes, ou écrivez `players: {limit}`."
seat_never_wins:
  en: "With {seats} players, these seats never won in {games} games between bots: {losers}. Check that the rules give every seat a way to win."
  fr: "À {seats} joueurs, ces places n’ont jamais gagné en {games} parties entre robots : {losers}. Vérifiez que les règles laissent une chance à chacune."
dropped_rule:
  en: "`{section}` no longer has the test `{test}`, by which “{base}” decides who wins, but the printed rules still tell of it. Put it back, or rewrite `rules`."
  fr: "`{section}` n’a plus le test `{test}`, par lequel « {base} » décide qui gagne, mais la règle imprimée en parle encore. Remettez-le, ou réécrivez `rules`."
dropped_rule.list:
  en: "This `{section}` replaces that of “{base}”, and drops its test `{test}`, which decides who wins. The printed rules still tell of it. To add a rule and keep the base's, write it under `house_rules`. Otherwise rewrite `rules`."
  fr: "Ce `{section}` remplace celui de « {base} », et perd son test `{test}`, qui décide qui gagne. La règle imprimée en parle encore. Pour ajouter une règle en gardant celles de la base, écrivez-la sous `house_rules`. Sinon, réécrivez `rules`."
dropped_ending:
  en: "`{section}` no longer ends the game as it does in “{base}”, but the printed rules still say so. Put that back, or rewrite `rules`."
  fr: "`{section}` ne termine plus la partie comme dans « {base} », mais la règle imprimée le dit encore. Rétablissez-le, ou réécrivez `rules`."
text_kept:
  en: "The effects of `{place}` have changed, but its `{field}` is still that of “{base}”. Write one that says what it does now."
  fr: "Les effets de `{place}` ont changé, mais son `{field}` est encore celui de « {base} ». Écrivez-en un qui dise ce qui se passe maintenant."
names_removed:
  en: "The inherited text `{place}` speaks of “{said}”, which this variant no longer has: “{sentence}” Rewrite it in the variant."
  fr: "Le texte hérité `{place}` parle de « {said} », que cette variante n’a plus : « {sentence} » Réécrivez-le dans la variante."
names_renamed:
  en: "The inherited text `{place}` speaks of “{said}”, which this variant calls “{new}”: “{sentence}” Rewrite it in the variant."
  fr: "Le texte hérité `{place}` parle de « {said} », que cette variante appelle « {new} » : « {sentence} » Réécrivez-le dans la variante."
empty_name:
  en: "`{place}` is empty, so players will see no name. Write one, or remove the field."
  fr: "`{place}` est vide : les joueurs ne verront aucun nom. Écrivez-en un, ou retirez ce champ."
same_name:
  en: "In `{section}`, {ids} have the same name, “{name}”, so players cannot tell them apart."
  fr: "Dans `{section}`, {ids} portent le même nom, « {name} » : les joueurs ne peuvent pas les distinguer."
add_to_rules:
  en: "`add` is read here as a language, so this text is never shown. To add a rule, write it under `house_rules`, with an id, a `name` and a `text`."
  fr: "`add` est lu ici comme une langue : ce texte n’apparaît jamais. Pour ajouter une règle, écrivez-la sous `house_rules`, avec un identifiant, un `name` et un `text`."
add_to_text:
  en: "`add` is read here as a language, so these words are never shown. Nothing can be added to a text: write the whole of `{place}`."
  fr: "`add` est lu ici comme une langue : ces mots n’apparaissent jamais. On ne peut rien ajouter à un texte : écrivez `{place}` en entier."
house_rule_untold:
  en: "The house rule “{name}” has no `text`, so the printed rules do not say what it does."
  fr: "La règle maison « {name} » n’a pas de `text` : la règle imprimée ne dit pas ce qu’elle fait."
unknown_condition:
  en: "In a condition, “{word}” is neither a field of a card, a kind of challenge, nor a path such as `decks.quiz`.{hint}"
  fr: "Dans une condition, « {word} » n’est ni un champ de carte, ni un type de défi, ni un chemin comme `decks.quiz`.{hint}"
unknown_blank:
  en: "The pack has no number or name “{blank}”, so this blank is not filled in.{hint}"
  fr: "Le jeu n’a pas de nombre ni de nom « {blank} » : ce blanc n’est pas rempli.{hint}"
arrow_unfollowed:
  en: "The board shows an arrow from the square “{square}” to “{to}”, but no rule takes a pawn there. Give the square a kind that follows `square.to`, or remove `to`."
  fr: "Le plateau montre une flèche de la case « {square} » à « {to} », mais aucune règle n’y mène un pion. Donnez à la case un type qui suit `square.to`, ou retirez `to`."
card_unoffered:
  en: "The board shows a card on the square “{square}”, but its kind, “{kind}”, does nothing with it. Change its `kind`, or remove `card`."
  fr: "Le plateau montre une carte sur la case « {square} », mais son type, « {kind} », n’en fait rien. Changez son `kind`, ou retirez `card`."
legend_of_kind:
  en: "The square “{square}” has its own `effects`, but the board gives it the legend of “{kind}”. Give it a `text` that says what it does."
  fr: "La case « {square} » a ses propres `effects`, mais le plateau lui donne la légende de « {kind} ». Donnez-lui un `text` qui dise ce qu’elle fait."
no_such_face:
  en: "The legend of “{kind}” speaks of a face “{face}”, which its die does not have. Write `{blank}` there, and it will follow the die."
  fr: "La légende de « {kind} » parle d’une face « {face} », que son dé n’a pas. Écrivez-y `{blank}` : elle suivra le dé."
square_lacks.card:
  en: "The square “{square}” has no `card`, so its kind, “{kind}”, has nothing to offer there. Give it one, or change its `kind`."
  fr: "La case « {square} » n’a pas de `card` : son type, « {kind} », n’a donc rien à y offrir. Donnez-lui-en une, ou changez son `kind`."
square_lacks.region:
  en: "The square “{square}” has no `region`, which its kind, “{kind}”, reads. Give it one, or change its `kind`."
  fr: "La case « {square} » n’a pas de `region`, que lit son type, « {kind} ». Donnez-lui-en une, ou changez son `kind`."
field_required:
  en: "This lacks `{field}`, which the pack’s `labels` require."
  fr: "Il manque ici `{field}`, qu’exigent les `labels` du pack."
below_bound:
  en: "`{name}` is {value}, and the pack’s `labels` allow no less than {limit}."
  fr: "`{name}` vaut {value}, et les `labels` du pack demandent au moins {limit}."
above_bound:
  en: "`{name}` is {value}, and the pack’s `labels` allow no more than {limit}."
  fr: "`{name}` vaut {value}, et les `labels` du pack permettent au plus {limit}."
wrong_twice:
  en: "The wrong answer “{answer}” is there twice."
  fr: "La mauvaise réponse « {answer} » y est deux fois."
wrong_like_right:
  en: "The wrong answer “{answer}” differs from the right one only by a capital letter."
  fr: "La mauvaise réponse « {answer} » ne diffère de la bonne que par une majuscule."
price_off_step:
  en: "This price cannot be paid exactly, since money goes in steps of {step}. The nearest that can is {nearest}."
  fr: "Ce prix ne peut pas être payé exactement, car l’argent se compte par {step}. Le plus proche est {nearest}."
empty_deck:
  en: "The deck “{deck}” has no card."
  fr: "Le paquet « {deck} » n’a aucune carte."
