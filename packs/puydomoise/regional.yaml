# The words of a regional variant, for `regional.py`. A language model wrote them.
description:
  en: "{region}: a goose game from town to town, in which you earn diplomas by taking up challenges."
  fr: "{region} : un jeu de l’oie de ville en ville, où l’on gagne des diplômes en relevant des défis."
  de: "{region}: ein Gänsespiel von Ort zu Ort, bei dem man Aufgaben löst und Diplome sammelt."
  es: "{region}: un juego de la oca de pueblo en pueblo, en el que se ganan diplomas superando retos."
  it: "{region}: un gioco dell’oca di città in città, in cui si vincono diplomi superando delle sfide."
  pt: "{region}: um jogo do ganso de cidade em cidade, em que se ganham diplomas superando desafios."
credits:
  en: "Towns: GeoNames (CC BY 4.0)."
  fr: "Villes : GeoNames (CC BY 4.0)."
  de: "Orte: GeoNames (CC BY 4.0)."
  es: "Localidades: GeoNames (CC BY 4.0)."
  it: "Località: GeoNames (CC BY 4.0)."
  pt: "Localidades: GeoNames (CC BY 4.0)."
# The squares that are one, two and three steps before a town.
towards.1:
  en: Outside {town}
  fr: Aux portes de {town}
  de: Kurz vor {town}
  es: A las puertas de {town}
  it: Alle porte di {town}
  pt: Às portas de {town}
towards.2:
  en: Towards {town}
  fr: Vers {town}
  de: Richtung {town}
  es: Hacia {town}
  it: Verso {town}
  pt: Rumo a {town}
towards.3:
  en: The way to {town}
  fr: En route pour {town}
  de: Der Weg nach {town}
  es: Camino de {town}
  it: La via per {town}
  pt: A caminho de {town}
comment.credits:
  en: Add your name and your sources. GeoNames must be credited as long as you keep its towns or the sample cards.
  fr: Ajoutez votre nom et vos sources. Citez GeoNames tant que vous gardez ses villes ou les cartes d’exemple.
  de: Ergänze deinen Namen und deine Quellen. Nenne GeoNames, solange du die Orte oder die Beispielkarten behältst.
  es: Añade tu nombre y tus fuentes. Cita a GeoNames mientras conserves sus localidades o las cartas de ejemplo.
  it: Aggiungi il tuo nome e le tue fonti. Cita GeoNames finché tieni le sue località o le carte di esempio.
  pt: Acrescente o seu nome e as suas fontes. Cite o GeoNames enquanto mantiver as localidades ou as cartas de exemplo.
comment.decks:
  en: Each deck is a sheet, and each row a card. The sample cards ask where towns lie. Twenty to a deck make a good game.
  fr: Chaque paquet est un tableur, et chaque ligne une carte. Les exemples font situer des villes. Visez vingt cartes.
  de: Jeder Stapel ist eine Tabelle, jede Zeile eine Karte. Die Beispiele fragen nach Orten. Gut sind zwanzig Karten.
  es: Cada mazo es una hoja, y cada fila una carta. Los ejemplos preguntan por lugares. Conviene tener veinte por mazo.
  it: Ogni mazzo è un foglio, e ogni riga una carta. Gli esempi chiedono dove sono le città. Ne servono una ventina.
  pt: Cada baralho é uma folha, e cada linha uma carta. Os exemplos perguntam por lugares. Convém ter vinte por baralho.
comment.replace:
  en: These keep nothing of the base’s. Rename any square. One with no `kind` is of the `default_kind`.
  fr: Ceci ne garde rien de la base. Renommez les cases à votre goût. Une case sans `kind` est du type `default_kind`.
  de: Hier bleibt nichts vom Grundspiel. Benenne die Felder nach Belieben. Ohne `kind` gilt `default_kind`.
  es: Aquí no queda nada del juego base. Cambia el nombre de cualquier casilla. Sin `kind`, es del tipo `default_kind`.
  it: Qui non resta nulla del gioco base. Rinomina le caselle a piacere. Senza `kind`, vale `default_kind`.
  pt: Aqui nada fica do jogo base. Mude o nome de qualquer casa. Sem `kind`, vale o `default_kind`.
