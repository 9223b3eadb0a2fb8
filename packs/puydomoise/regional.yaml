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
# Like all that only authors read, the comments in `pack.yaml` are in English or French.
comment.credits:
  en: Add your name and your sources. GeoNames must be credited as long as you keep its towns or the sample cards.
  fr: Ajoutez votre nom et vos sources. Citez GeoNames tant que vous gardez ses villes ou les cartes d’exemple.
comment.decks:
  en: Each deck is a sheet, and each row a card. The sample cards ask where towns lie. Twenty to a deck make a good game.
  fr: Chaque paquet est un tableur, et chaque ligne une carte. Les exemples font situer des villes. Visez vingt cartes.
comment.replace:
  en: These keep nothing of the base’s. Rename any square. One with no `kind` is of the `default_kind`.
  fr: Ceci ne garde rien de la base. Renommez les cases à votre goût. Une case sans `kind` est du type `default_kind`.
