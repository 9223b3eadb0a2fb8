# Refusals
error.extra:
  en: "This needs the “{extra}” extra, and {module} is not installed. In boardkit’s folder, run:\n  pip install \".[{extra}]\""
  fr: "Il faut pour cela le complément « {extra} », et {module} n’est pas installé. Dans le dossier de boardkit, lancez :\n  pip install \".[{extra}]\""
error.count:
  en: "{name} must be a whole number from 1 up, not {value}."
  fr: "{name} doit être un nombre entier à partir de 1, et non {value}."
error.players:
  en: "The players are a number, or a list of bots such as [\"greedy\", \"random\"], not {value}."
  fr: "Les joueurs sont un nombre, ou une liste de robots comme [\"greedy\", \"random\"], et non {value}."
error.person:
  en: "Only bots can play a simulation, and {name} is a person. Write a bot with @ before its name. This pack has: {bots}."
  fr: "Seuls des robots jouent une simulation, et {name} est une personne. Un robot s’écrit avec @ devant son nom. Ce jeu a : {bots}."
error.clock:
  en: "This game ends by the clock, and bots play without one, so it cannot be simulated or solved."
  fr: "Cette partie se termine au chronomètre, et les robots n’en ont pas : on ne peut ni la simuler ni la résoudre."
error.clock.option:
  en: "This game ends by the clock, and bots play without one. Set an option that does without it, with --option: {settings}."
  fr: "Cette partie se termine au chronomètre, et les robots n’en ont pas. Choisissez avec --option un réglage qui s’en passe : {settings}."
error.game:
  en: "Game {number} of the run failed. `boardkit play` with the same players and --seed {seed} plays it again.\n{cause}"
  fr: "La partie {number} a échoué. `boardkit play`, avec les mêmes joueurs et --seed {seed}, la rejoue.\n{cause}"
error.no_such_game:
  en: "The run has no game {number}: its games are numbered from 0."
  fr: "Il n’y a pas de partie {number} : les parties sont numérotées à partir de 0."
error.pickle:
  en: "The pack cannot be sent to other processes ({cause}). Put its plugins in a module, or use one worker."
  fr: "Le jeu ne peut pas être envoyé à d’autres processus ({cause}). Placez ses extensions dans un module, ou n’utilisez qu’un processus."
error.worker:
  en: "A worker process stopped in mid-run. It may have run out of memory. A script must call simulate under `if __name__ == \"__main__\":`."
  fr: "Un processus de calcul s’est arrêté en route, peut-être faute de mémoire. Un script doit appeler simulate sous `if __name__ == \"__main__\":`."
error.cluster:
  en: "No Dask scheduler can be reached at “{address}”: {cause}"
  fr: "Aucun ordonnanceur Dask ne répond à « {address} » : {cause}"
error.cluster.empty:
  en: "The Dask cluster at “{address}” has no workers."
  fr: "La grappe Dask « {address} » n’a aucun processus de calcul."
error.cluster.failed:
  en: "The Dask cluster at “{address}” could not finish the run ({cause}). Is it still up, with this version of boardkit on every machine?"
  fr: "La grappe Dask « {address} » n’a pas pu finir ({cause}). Est-elle toujours en marche, avec cette version de boardkit sur chaque machine ?"
error.measure:
  en: "The measure “{name}” cannot be worked out: {cause}"
  fr: "La mesure « {name} » ne peut pas être calculée : {cause}"
error.measure.name:
  en: "“{name}” cannot name a measure. Use letters, digits and _, and none of these: {taken}."
  fr: "« {name} » ne peut pas nommer une mesure. Utilisez des lettres, des chiffres et _, et aucun de ces noms : {taken}."
error.sweep.name:
  en: "The pack has no constant or option “{name}” to sweep.{hint} It has: {known}."
  fr: "Le jeu n’a ni constante ni option « {name} » à faire varier.{hint} Il a : {known}."
error.sweep.size:
  en: "A sweep has 1 to {limit} runs, and this one would have {count}."
  fr: "Un balayage compte de 1 à {limit} simulations, et celui-ci en aurait {count}."
error.sweep.twice:
  en: "“{name}” is swept, so it cannot also be given a value."
  fr: "« {name} » varie avec --sweep : on ne peut pas aussi lui donner une valeur."
error.sweep.against:
  en: "--sweep compares each run with the first, and cannot go with --against or --game."
  fr: "--sweep compare chaque simulation à la première, et ne va ni avec --against ni avec --game."
error.compare:
  en: "A run with {variant} players cannot be compared with one with {base}."
  fr: "On ne peut pas comparer des parties à {variant} joueurs et des parties à {base}."
error.too_many_states:
  en: "This game has more than {limit} states, too many to solve exactly. Use `boardkit simulate` for an estimate, or try fewer players or a higher --max-states."
  fr: "Ce jeu a plus de {limit} états : c’est trop pour un calcul exact. Utilisez `boardkit simulate` pour une estimation, ou essayez moins de joueurs ou un --max-states plus grand."
error.hopeless:
  en: "By a sample of its games, this one has far more than {limit} states, too many to solve exactly. Use `boardkit simulate` for an estimate, or try fewer players, or a smaller game with --set."
  fr: "D’après un échantillon de parties, ce jeu a bien plus de {limit} états : c’est trop pour un calcul exact. Utilisez `boardkit simulate` pour une estimation, ou essayez moins de joueurs, ou un jeu plus petit avec --set."
error.best.secrets:
  en: "@best plays only games without secrets, and in this one something is hidden from a player. Use `boardkit simulate` with @search."
  fr: "@best ne joue qu’aux jeux sans secret, et celui-ci cache quelque chose à un joueur. Utilisez `boardkit simulate` avec @search."
error.best.sides:
  en: "With three sides or more, no play is best for all: two may gang up on the third. Seat @best on one side only, or use `boardkit simulate`."
  fr: "À trois camps ou plus, aucun jeu n’est le meilleur pour tous : deux peuvent se liguer contre le troisième. Ne placez @best que dans un camp, ou utilisez `boardkit simulate`."
error.best.slow:
  en: "The best moves were still changing after looking {limit} moves ahead. Use `boardkit simulate`."
  fr: "Les meilleurs coups changeaient encore à {limit} coups d’avance. Utilisez `boardkit simulate`."
error.best.unknown:
  en: "This position was not solved for this seat. The bot knows only the pack, the options and the @best seats that were solved, and what the other players could do there."
  fr: "Cette position n’a pas été résolue pour cette place. Le robot ne connaît que le jeu, les options et les places de @best du calcul, et ce que les autres joueurs pouvaient y faire."
error.bot_reads_past:
  en: "@{bot} reads past events to choose ({moves}), so its games cannot be solved exactly. Use `boardkit simulate`."
  fr: "@{bot} lit les événements passés pour choisir ({moves}) : ses parties n’ont pas de calcul exact. Utilisez `boardkit simulate`."
error.choice:
  en: "{name} has a choice to make ({moves}) and no bot to make it. Seat @best, @random or a bot that always does the same in the same position, or use `boardkit simulate`. This pack has: {bots}."
  fr: "{name} a un choix à faire ({moves}) et aucun robot pour le faire. Placez @best, @random ou un robot qui joue toujours pareil dans la même position, ou utilisez `boardkit simulate`. Ce jeu a : {bots}."
error.random_bot:
  en: "@{bot} uses random numbers to choose ({moves}), so its games cannot be solved exactly. Seat @best, @random or a bot that always does the same in the same position, or use `boardkit simulate`. This pack has: {bots}."
  fr: "@{bot} tire au sort pour choisir ({moves}) : ses parties n’ont pas de calcul exact. Placez @best, @random ou un robot qui joue toujours pareil dans la même position, ou utilisez `boardkit simulate`. Ce jeu a : {bots}."
error.bot_remembers:
  en: "@{bot} chose differently ({moves}) on coming back to the same position, so its games cannot be solved exactly. Use `boardkit simulate`."
  fr: "@{bot} a choisi autrement ({moves}) en revenant à la même position : ses parties n’ont pas de calcul exact. Utilisez `boardkit simulate`."

# Headings and names
heading: {en: "{pack}: {games}; {details}; seed {seed}", fr: "{pack} : {games} ; {details} ; graine {seed}"}
games: {en: "{count} [game|games]", fr: "{count} [partie|parties]"}
percent: {en: "{number}%", fr: "{number}\u202f%"}
rotated: {en: seats rotated, fr: places tournantes}
range: {en: "{low} to {high}", fr: "{low} à {high}"}
points: {en: "{count} pts", fr: "{count} pts"}
and_more: {en: "{names} and {count} more", fr: "{names} et {count} autres"}
draws: {en: Draw, fr: Partie nulle}
unfinished: {en: Unfinished, fr: Inachevée}
lost: {en: Everybody loses, fr: Tout le monde perd}
endless: {en: Never ends, fr: Sans fin}
rounds: {en: Rounds, fr: Tours de table}
turns: {en: Turns, fr: Tours de joueur}
square.number: {en: "no. {number}", fr: "n° {number}"}
squares: {en: Squares, fr: Cases}
who.seat: {en: "Seat {name}", fr: "Place {name}"}
who.side: {en: "The side of seats {name}", fr: "Le camp des places {name}"}
factor.square: {en: "Landing on {name}", fr: "Arriver sur {name}"}
factor.owned: {en: "Being first to own {name}", fr: "Posséder en premier {name}"}
factor.card: {en: "Getting the card “{name}”", fr: "Recevoir la carte « {name} »"}
factor.choice: {en: "Choosing “{name}”", fr: "Choisir « {name} »"}
cause.square: {en: "Square {name}", fr: "Case {name}"}
cause.card: {en: "Card “{name}”", fr: "Carte « {name} »"}
cause.rule: {en: "Rule “{name}”", fr: "Règle « {name} »"}
who.bot: {en: "@{name}", fr: "@{name}"}
who.mission: {en: "Mission “{name}”", fr: "Mission « {name} »"}
example.shortest: {en: Shortest, fr: La plus courte}
example.longest: {en: Longest, fr: La plus longue}
example.unfinished: {en: Unfinished, fr: Inachevée}
title.findings: {en: Findings, fr: Constats}
title.seats: {en: Wins by seat, fr: Victoires par place}
title.bots: {en: Wins by bot, fr: Victoires par robot}
title.missions: {en: Wins by mission, fr: Victoires par mission}
title.length: {en: Length of the games that ended, fr: Durée des parties achevées}
title.measures: {en: Your measures, fr: Vos mesures}
title.influences: {en: What goes with winning or losing, fr: Ce qui accompagne la victoire ou la défaite}
title.payments: {en: What moves the money, fr: Ce qui fait circuler l’argent}
title.sweep: {en: Each measure in each run, fr: Chaque mesure dans chaque simulation}
title.landings: {en: Landings by square, fr: Arrivées par case}
title.unused: {en: Never used, fr: Ce qui n’a jamais servi}
title.replays: {en: Games to replay, fr: Parties à rejouer}
title.comparison: {en: The variant against its base, fr: La variante face à sa base}
title.method: {en: How to read this, fr: Comment lire ces chiffres}
title.payoffs: {en: "Payoffs", fr: "Gains"}
column.outcome: {en: Outcome, fr: Issue}
column.won: {en: Among the winners, fr: Parmi les gagnants}
column.games: {en: Games, fr: Parties}
column.probability: {en: Probability, fr: Probabilité}
column.interval: {en: 95% interval, fr: "Intervalle à 95\u202f%"}
column.bot: {en: Bot, fr: Robot}
column.seats: {en: Seats, fr: Places}
column.wins: {en: Wins, fr: Victoires}
column.mission: {en: Mission, fr: Mission}
column.held: {en: Held, fr: Tenue}
column.ratio: {en: × fair, fr: × l’équité}
column.unit: {en: Counted in, fr: Comptée en}
column.mean: {en: Mean, fr: Moyenne}
column.median: {en: Median, fr: Médiane}
column.min: {en: Min, fr: Min}
column.max: {en: Max, fr: Max}
column.game: {en: Game, fr: Partie}
column.command: {en: Command, fr: Commande}
column.square: {en: Square, fr: Case}
column.kind: {en: Kind, fr: Sorte}
column.landings: {en: Landings a game, fr: Arrivées par partie}
column.stops: {en: Moves that stop there, fr: Déplacements qui s’y arrêtent}
column.factor: {en: What, fr: Quoi}
column.per_game: {en: Times a game, fr: Fois par partie}
column.effect: {en: Chance of winning, fr: Chances de gagner}
column.cause: {en: Cause, fr: Cause}
column.paid: {en: Paid in a game, fr: Payé par partie}
column.material: {en: Where, fr: Où}
column.unused: {en: What, fr: Quoi}
column.measure: {en: Measure, fr: Mesure}
column.base: {en: Base, fr: Base}
column.variant: {en: Variant, fr: Variante}
column.change: {en: Change, fr: Écart}
column.verdict: {en: Verdict, fr: Verdict}
column.who: {en: "Who", fr: "Qui"}
column.before: {en: "Before", fr: "Avant"}
column.after: {en: "After", fr: "Après"}

# Findings
found.interrupted:
  en: "The run was stopped early: these are the first {games} of {requested} games."
  fr: "La simulation a été interrompue : voici les {games} premières parties sur {requested}."
found.unfinished:
  en: "{count} of {games} games had not ended by round {limit}. They count as nobody’s win, and are left out of the lengths."
  fr: "Parties inachevées au tour de table {limit} : {count} sur {games}. Personne ne les gagne, et elles ne comptent pas dans les durées."
found.draws:
  en: "{count} of {games} games ended in a draw ({share})."
  fr: "Parties nulles : {count} sur {games} ({share})."
found.seat.even:
  en: "No seat shows an advantage. With this many games, a gap of up to {margin} percentage points could go unseen."
  fr: "Aucune place ne paraît avantagée. Avec ce nombre de parties, un écart allant jusqu’à {margin} points reste possible."
found.lost:
  en: "Everybody loses {lost} of the games, and {won} are won."
  fr: "Tout le monde perd {lost} des parties, et {won} sont gagnées."
found.side.even:
  en: "No side shows an advantage. With this many games, a gap of up to {margin} percentage points could go unseen."
  fr: "Aucun camp ne paraît avantagé. Avec ce nombre de parties, un écart allant jusqu’à {margin} points reste possible."
found.strong:
  en: "{what} is far stronger than its like: it changes the chance of winning by {effect} percentage points, where {usual} is usual."
  fr: "{what} avantage bien plus que ses semblables : les chances de gagner changent de {effect} points, contre {usual} d’ordinaire."
found.steep:
  en: "Square {name} takes far more than its like: it brings in {times} times as much as a usual square of its kind, allowing for any price."
  fr: "La case {name} rapporte bien plus que ses semblables : {times} fois ce que rapporte une case ordinaire de sa sorte, à prix égal."
found.harmful:
  en: "{what} is far worse than its like: it changes the chance of winning by {effect} percentage points, where {usual} is usual."
  fr: "{what} nuit bien plus que ses semblables : les chances de gagner changent de {effect} points, contre {usual} d’ordinaire."
found.no_offender:
  en: "No square or card stands out from its like, in the {games} games studied."
  fr: "Aucune case ni carte ne se détache de ses semblables, dans les {games} parties étudiées."
found.lead:
  en: "The lead changes {changes} times a game. Whoever leads at halfway is overtaken in {comebacks} of the games."
  fr: "La tête change {changes} fois par partie. Qui mène à mi-partie se fait dépasser dans {comebacks} des cas."
found.bot.even:
  en: "No bot proves stronger. With this many games, a gap of up to {margin} percentage points could go unseen."
  fr: "Aucun robot ne se montre plus fort. Avec ce nombre de parties, un écart allant jusqu’à {margin} points reste possible."
found.mission.even:
  en: "No mission shows an advantage. With this many games, a gap of up to {margin} percentage points could go unseen."
  fr: "Aucune mission ne paraît avantagée. Avec ce nombre de parties, un écart allant jusqu’à {margin} points reste possible."
found.above:
  en: "{who} wins more than its share: {wins}, where {fair} would be fair."
  fr: "{who} : plus de victoires que sa part, avec {wins} au lieu de {fair}."
found.above.slightly:
  en: "{who} wins slightly more than its share: {wins}, where {fair} would be fair."
  fr: "{who} : un peu plus de victoires que sa part, avec {wins} au lieu de {fair}."
found.below:
  en: "{who} wins less than its share: {wins}, where {fair} would be fair."
  fr: "{who} : moins de victoires que sa part, avec {wins} au lieu de {fair}."
found.below.slightly:
  en: "{who} wins slightly less than its share: {wins}, where {fair} would be fair."
  fr: "{who} : un peu moins de victoires que sa part, avec {wins} au lieu de {fair}."
found.not_rotated:
  en: "Each bot kept its seat, so its strength and the seat’s advantage are mixed. Add --rotate to tell them apart."
  fr: "Chaque robot a gardé sa place : sa force et l’avantage de la place se confondent. Ajoutez --rotate pour les distinguer."
found.length:
  en: "A typical game ends in round {median}, on turn {turns}. Eight in ten end between rounds {low} and {high}."
  fr: "Une partie typique finit au tour de table {median}, soit au tour de joueur {turns}. Huit sur dix finissent entre les tours de table {low} et {high}."
found.busiest:
  en: "The busiest square is {name}, with {count} landings a game."
  fr: "La case la plus fréquentée est « {name} », avec {count} arrivées par partie."
found.squares.unused: {en: "Squares on which no pawn ever stopped: {names}.", fr: "Cases où aucun pion ne s’est arrêté : {names}."}
found.squares.used: {en: Every square was used., fr: Toutes les cases ont servi.}
found.cards.unused: {en: "Cards that never came into play: {names}.", fr: "Cartes qui n’ont jamais servi : {names}."}
found.cards.used: {en: Every card came into play., fr: Toutes les cartes ont servi.}
found.minutes:
  en: "With people, a typical game should take about {median} min, and nine in ten at most {most}. This is an estimate: it counts {roll} s for a roll, {choice} for a choice and {challenge} for a challenge, which the pack’s `timing` can change."
  fr: "Avec des personnes, une partie typique devrait durer environ {median} min, et neuf sur dix au plus {most}. C’est une estimation : elle compte {roll} s par lancer, {choice} par choix et {challenge} par défi, ce que le `timing` du jeu peut changer."
found.weak_bot:
  en: "Do not rely on these figures: in {games} games, @greedy did not clearly beat @random. Either choices matter little in this game, or the bot misjudges it. You can write a better one in a few lines, under `bots` in pack.yaml: `boardkit explain bots` shows how."
  fr: "Ne vous fiez pas à ces chiffres : en {games} parties, @greedy n’a pas nettement battu @random. Ou bien les choix comptent peu dans ce jeu, ou bien le robot le juge mal. Vous pouvez en écrire un meilleur en quelques lignes, sous `bots` dans pack.yaml : `boardkit explain bots` montre comment."

# Comparisons
compared.heading:
  en: "Compared with its base, {base} (games played: {games})"
  fr: "Comparaison avec sa base, {base} (parties jouées : {games})"
measure.wins: {en: "Wins of seat {name}", fr: "Victoires de la place {name}"}
measure.bots: {en: "Wins of @{name}", fr: "Victoires de @{name}"}
measure.missions: {en: "Wins of mission “{name}”", fr: "Victoires de la mission « {name} »"}
measure.draws: {en: Draws, fr: Parties nulles}
measure.unfinished: {en: Unfinished games, fr: Parties inachevées}
measure.rounds: {en: Mean length in rounds, fr: Durée moyenne en tours de table}
measure.turns: {en: Mean length in turns, fr: Durée moyenne en tours de joueur}
measure.measures: {en: "Mean of “{name}”", fr: "Moyenne de « {name} »"}
sweep.heading:
  en: "{pack}: the same {games} games for each value; seed {seed}"
  fr: "{pack} : les mêmes {games} parties pour chaque valeur ; graine {seed}"
sweep.change: {en: "{measure} ({base} → {variant})", fr: "{measure} ({base} → {variant})"}
sweep.real: {en: "{set} really differs from {first}: {changes}.", fr: "{set} diffère réellement de {first} : {changes}."}
sweep.luck:
  en: "{set} differs from {first} by no more than luck could explain."
  fr: "{set} ne diffère pas de {first} plus que le hasard ne l’explique."
sweep.interrupted:
  en: The sweep was stopped early, and its last run has fewer games.
  fr: Le balayage a été interrompu, et sa dernière simulation a moins de parties.
verdict.real: {en: real, fr: réel}
verdict.same: {en: the same, fr: identique}
verdict.luck: {en: may be luck, fr: peut-être le hasard}
compared.up: {en: "{measure}: a real rise, from {base} to {variant}.", fr: "{measure} : une hausse réelle, de {base} à {variant}."}
compared.down: {en: "{measure}: a real fall, from {base} to {variant}.", fr: "{measure} : une baisse réelle, de {base} à {variant}."}
compared.rest:
  en: "Luck could explain the other differences, given that {count} measures were compared at once."
  fr: "Le hasard peut expliquer les autres écarts, sachant que {count} mesures sont comparées à la fois."
compared.nothing:
  en: "No difference is shown to be real: luck could explain those of all {count} measures. More games would detect smaller ones."
  fr: "Aucun écart n’est établi : le hasard peut expliquer ceux des {count} mesures. Plus de parties en révéleraient de plus petits."

# Exact answers
solved.heading: {en: "{pack}: exact, over {states} states", fr: "{pack} : calcul exact sur {states} états"}
solved.turns:
  en: "A game lasts {turns} turns on average, with a standard deviation of {sd}."
  fr: "Une partie dure en moyenne {turns} tours de joueur, avec un écart type de {sd}."
solved.first_move:
  en: "Playing first is worth {points} percentage points over a rival’s chance of winning."
  fr: "Jouer en premier vaut {points} points de pourcentage par rapport aux chances d’un adversaire."
solved.skill:
  en: "Best play is worth {points} percentage points over random play in the same seat."
  fr: "Le meilleur jeu vaut {points} points de pourcentage par rapport au hasard, à la même place."
solved.turns.ending:
  en: "A game that ends lasts {turns} turns on average, with a standard deviation of {sd}."
  fr: "Une partie qui finit dure en moyenne {turns} tours de joueur, avec un écart type de {sd}."

# The report
report.title: {en: "Balance report: {pack}", fr: "Rapport d’équilibre : {pack}"}
report.every_square: {en: "Every square, the busiest first", fr: "Toutes les cases, de la plus fréquentée à la moins fréquentée"}
report.everything: {en: The whole list, fr: La liste entière}
plot.fair: {en: Fair share, fr: Part équitable}
about.seats:
  en: The share of all games that each seat won. A shared win is split equally.
  fr: La part des parties gagnée par chaque place. Une victoire partagée est divisée à parts égales.
about.bots:
  en: The share of all games that each bot won, from any of its seats.
  fr: La part des parties gagnée par chaque robot, toutes ses places réunies.
about.missions:
  en: How often a player who ended the game with this mission won it.
  fr: La fréquence à laquelle gagne un joueur qui finit la partie avec cette mission.
about.length:
  en: A round goes once round the table. A missed turn does not count as a turn.
  fr: En un tour de table, chaque joueur joue une fois. Un tour passé ne compte pas comme tour de joueur.
about.landings:
  en: How many times in a game, on average, a pawn lands on each square.
  fr: Le nombre moyen de fois qu’un pion arrive sur chaque case au cours d’une partie.
about.influences:
  en: >-
    The chance of winning of the players to whom this happened, less that of the others, in {games} games. The intervals
    are widened to hold all together. It may be a sign and not a cause: whoever is rich builds, and whoever lasts lands more.
  fr: >-
    Les chances de gagner des joueurs à qui cela est arrivé, moins celles des autres, sur {games} parties. Les intervalles
    sont élargis pour valoir tous à la fois. Ce peut être un signe et non une cause : qui est riche bâtit, qui dure joue plus.
about.payments:
  en: "All that changes hands because of each square, card or rule, in the mean of {games} games."
  fr: "Tout ce qui change de mains à cause de chaque case, carte ou règle, en moyenne sur {games} parties."
about.unused:
  en: These played no part in any game of this run. A longer run may reach the rare ones.
  fr: Ces éléments n’ont servi dans aucune de ces parties. Une simulation plus longue peut atteindre les plus rares.
about.replays:
  en: Each command plays one game of this run again, move for move.
  fr: Chaque commande rejoue l’une de ces parties, coup pour coup.
about.method:
  en: >-
    Bots played these games, and people may play differently. An interval holds the true figure 19 times in 20; four times
    as many games halve its width. With many seats and missions, a few intervals miss the fair share by luck alone, so the
    findings are stricter: they allow for the number of tests (Holm’s method), and a fair game raises a false alarm in at
    most one run in 20.
  fr: >-
    Ces parties ont été jouées par des robots, et des personnes peuvent jouer autrement. Un intervalle contient la vraie
    valeur 19 fois sur 20 ; quatre fois plus de parties le réduisent de moitié. Avec beaucoup de places et de missions,
    quelques intervalles manquent la part équitable par pur hasard. Les constats sont donc plus stricts : ils tiennent
    compte du nombre de tests (méthode de Holm), et un jeu équitable ne donne une fausse alerte qu’une fois sur 20 au plus.
minutes: {en: "Minutes (estimated)", fr: "Minutes (estimées)"}
verdict.yes:
  en: "Yes: every player has about the same chance of winning."
  fr: "Oui : tous les joueurs ont à peu près les mêmes chances de gagner."
verdict.yes.missions:
  en: "Yes: every player has about the same chance of winning, whatever their mission."
  fr: "Oui : tous les joueurs ont à peu près les mêmes chances de gagner, quelle que soit leur mission."
verdict.together:
  en: "Yes: nobody plays against anybody, and {share} of the games are won."
  fr: "Oui : personne ne joue contre personne, et {share} des parties sont gagnées."
verdict.gap:
  en: "No: {best} wins {most} of the time, and {worst} only {least}."
  fr: "Non : {best} gagne {most} de ses parties, et {worst} seulement {least}."
verdict.endless:
  en: "No: {share} of the games have still not ended after {limit} rounds."
  fr: "Non : {share} des parties ne sont toujours pas finies après {limit} tours de table."
verdict.no_winner:
  en: "No: nobody ever wins."
  fr: "Non : personne ne gagne jamais."
verdict.unknown:
  en: "Not known yet: it takes more games to tell."
  fr: "On ne le sait pas encore : il faut plus de parties pour le dire."
verdict.player:
  en: "player {seats}"
  fr: "le joueur {seats}"
verdict.team:
  en: "the team of players {seats:and}"
  fr: "l’équipe des joueurs {seats:and}"
verdict.mission:
  en: "the mission “{name}”"
  fr: "la mission « {name} »"
setting.need: {en: "Cards needed for “{mission}”", fr: "Cartes à réunir pour « {mission} »"}
setting.list: {en: "Cards on the list of “{mission}”", fr: "Cartes sur la liste de « {mission} »"}
setting.money.start: {en: "Money at the start", fr: "Argent au départ"}
setting.board.length: {en: "Squares on the track", fr: "Cases du parcours"}
setting.head_start.squares:
  en: "Each later player’s head start, in squares"
  fr: "Avance de chaque joueur sur le précédent, en cases"
setting.head_start.money:
  en: "Each later player’s extra money"
  fr: "Argent en plus de chaque joueur sur le précédent"
balance.changed: {en: "{name}: {new} instead of {old}.", fr: "{name} : {new} au lieu de {old}."}
balance.dropped:
  en: "{name}: {new} instead of {old}, without {cards:and}."
  fr: "{name} : {new} au lieu de {old}, sans {cards:and}."
balance.met:
  en: "{pack} is balanced with the changes below, as checked on {games} fresh games."
  fr: "{pack} est équilibré avec les changements ci-dessous, vérifiés sur {games} nouvelles parties."
balance.met.unchanged:
  en: "{pack} is balanced as it is, as checked on {games} fresh games."
  fr: "{pack} est équilibré tel quel, ce qui a été vérifié sur {games} nouvelles parties."
balance.not_met:
  en: "{pack} could not be balanced as asked. This is the nearest that was found, on {games} fresh games."
  fr: "{pack} n’a pas pu être équilibré comme demandé. Voici ce qui s’en approche le plus, sur {games} nouvelles parties."
balance.table:
  en: "Length, and wins as a multiple of the fair share (fair is {low} to {high})"
  fr: "Durée, et victoires en multiple de la part équitable (équitable de {low} à {high})"
balance.no_tuning:
  en: "The pack lets nothing be changed. List what may be, under `tuning` in pack.yaml: `boardkit explain tuning` shows how."
  fr: "Le jeu ne laisse rien changer. Indiquez ce qui peut l’être, sous `tuning` dans pack.yaml : `boardkit explain tuning` montre comment."
balance.endless:
  en: "Too many games are still going after {limit} rounds. Make the goal easier to reach."
  fr: "Trop de parties durent encore après {limit} tours de table. Rendez le but plus facile à atteindre."
balance.too_long:
  en: "It still takes about {minutes} min. Play with fewer players, or take squares or challenges out of the game."
  fr: "La partie dure encore environ {minutes} min. Jouez à moins de joueurs, ou retirez des cases ou des défis."
balance.too_short:
  en: "It takes only about {minutes} min. Play with more players, or add squares, or cards to collect."
  fr: "La partie ne dure qu’environ {minutes} min. Jouez à plus de joueurs, ou ajoutez des cases, ou des cartes à réunir."
balance.too_easy:
  en: "“{mission}” still wins {ratio} times its share. List cards that are dearer, or lie farther apart."
  fr: "« {mission} » gagne encore {ratio} fois sa part. Mettez-y des cartes plus chères, ou plus éloignées entre elles."
balance.too_hard:
  en: "“{mission}” still wins only {ratio} times its share. Add cards to its list, or list cheaper ones."
  fr: "« {mission} » ne gagne encore que {ratio} fois sa part. Ajoutez des cartes à sa liste, ou mettez-en de moins chères."
balance.seat:
  en: "{seat} still wins {ratio} times its share. Let the dice choose who starts, or let `tuning` give a head start."
  fr: "{seat} gagne encore {ratio} fois sa part. Tirez le premier joueur aux dés, ou laissez `tuning` donner une avance."
balance.at_bounds:
  en: "These have reached the bounds that `tuning` sets, which you could widen: {names}."
  fr: "Ces réglages sont aux bornes que fixe `tuning`, et que vous pourriez élargir : {names}."
balance.written:
  en: "The variant is in {file}. The original is unchanged."
  fr: "La variante est dans {file}. L’original n’a pas changé."
