# The words of a regional variant, for `regional.py`. A language model wrote them.
description:
  en: "{region}: drive round its vineyards, buying, bartering and tasting, to fill your cellar first."
  fr: "{region} : sillonnez ses vignobles, achetez, troquez et dégustez pour remplir votre cave avant les autres."
  de: "{region}: Fahre von Weinberg zu Weinberg, kaufe, tausche und verkoste, und fülle deinen Keller zuerst."
  es: "{region}: recorre sus viñedos, compra, intercambia y cata para llenar tu bodega antes que nadie."
  it: "{region}: gira per i suoi vigneti, compra, baratta e degusta per riempire la tua cantina prima degli altri."
  pt: "{region}: percorra os seus vinhedos comprando, trocando e degustando, para encher a sua adega antes dos outros."
credits:
  en: The surprises were written by a language model.
  fr: Les surprises ont été écrites par un modèle de langage.
  de: Die Überraschungen hat ein Sprachmodell geschrieben und übersetzt.
  es: Las sorpresas fueron escritas y traducidas por un modelo de lenguaje.
  it: Le sorprese sono state scritte e tradotte da un modello linguistico.
  pt: As surpresas foram escritas e traduzidas por um modelo de linguagem.
too_few_wines:
  en: The missions need at least {least} wines, and the list has {count}.
  fr: Il faut au moins {least} vins pour les missions, et la liste en a {count}.

wine:
  en: "{town} wine"
  fr: Vin de {town}
  de: Wein aus {town}
  es: Vino de {town}
  it: Vino di {town}
  pt: Vinho de {town}
# `boardkit check` lists the texts that begin with these words.
wine.text:
  en: "Placeholder: describe a real wine here, and check its price. This vineyard stands {where}."
  fr: "À remplacer : décrivez ici un vrai vin, et vérifiez son prix. Ce vignoble est placé {where}."
  de: "Platzhalter: Beschreibe hier einen echten Wein und prüfe den Preis. Dieser Weinberg steht {where}."
  es: "Por sustituir: describe aquí un vino real y revisa su precio. Este viñedo está situado {where}."
  it: "Da sostituire: descrivi qui un vino vero e controlla il prezzo. Questo vigneto è collocato {where}."
  pt: "A substituir: descreva aqui um vinho real e confira o preço. Este vinhedo está situado {where}."

part.centre: {en: Centre, fr: Centre, de: Mitte, es: Centro, it: Centro, pt: Centro}
part.north: {en: North, fr: Nord, de: Norden, es: Norte, it: Nord, pt: Norte}
part.north_east: {en: North-east, fr: Nord-est, de: Nordosten, es: Noreste, it: Nord-est, pt: Nordeste}
part.east: {en: East, fr: Est, de: Osten, es: Este, it: Est, pt: Leste}
part.south_east: {en: South-east, fr: Sud-est, de: Südosten, es: Sureste, it: Sud-est, pt: Sudeste}
part.south: {en: South, fr: Sud, de: Süden, es: Sur, it: Sud, pt: Sul}
part.south_west: {en: South-west, fr: Sud-ouest, de: Südwesten, es: Suroeste, it: Sud-ovest, pt: Sudoeste}
part.west: {en: West, fr: Ouest, de: Westen, es: Oeste, it: Ovest, pt: Oeste}
part.north_west: {en: North-west, fr: Nord-ouest, de: Nordwesten, es: Noroeste, it: Nord-ovest, pt: Noroeste}

grand_tour: {en: The grand tour, fr: Le grand tour, de: Die große Runde, es: La gran vuelta, it: Il gran giro, pt: A grande volta}
grand_tour.text:
  en: Wines from one end of the map to the other.
  fr: Des vins d’un bout à l’autre de la carte.
  de: Weine von einem Ende der Karte bis zum anderen.
  es: Vinos de un extremo a otro del mapa.
  it: Vini da un capo all’altro della carta.
  pt: Vinhos de uma ponta à outra do mapa.
northward: {en: Heading north, fr: Cap au nord, de: Nach Norden, es: Rumbo al norte, it: Verso nord, pt: Rumo ao norte}
northward.text:
  en: The northernmost vineyards.
  fr: Les vignobles les plus au nord.
  de: Die nördlichsten Weinberge.
  es: Los viñedos más al norte.
  it: I vigneti più a nord.
  pt: Os vinhedos mais ao norte.
southward: {en: Heading south, fr: Cap au sud, de: Nach Süden, es: Rumbo al sur, it: Verso sud, pt: Rumo ao sul}
southward.text:
  en: The southernmost vineyards.
  fr: Les vignobles les plus au sud.
  de: Die südlichsten Weinberge.
  es: Los viñedos más al sur.
  it: I vigneti più a sud.
  pt: Os vinhedos mais ao sul.
eastward: {en: Heading east, fr: Cap à l’est, de: Nach Osten, es: Rumbo al este, it: Verso est, pt: Rumo a leste}
eastward.text:
  en: The easternmost vineyards.
  fr: Les vignobles les plus à l’est.
  de: Die östlichsten Weinberge.
  es: Los viñedos más al este.
  it: I vigneti più a est.
  pt: Os vinhedos mais a leste.
westward: {en: Heading west, fr: Cap à l’ouest, de: Nach Westen, es: Rumbo al oeste, it: Verso ovest, pt: Rumo a oeste}
westward.text:
  en: The westernmost vineyards.
  fr: Les vignobles les plus à l’ouest.
  de: Die westlichsten Weinberge.
  es: Los viñedos más al oeste.
  it: I vigneti più a ovest.
  pt: Os vinhedos mais a oeste.

# Like all that only authors read, the comments in `pack.yaml` are in English or French.
comment.credits:
  en: Add your name and your sources. The atlas’s sources are added by themselves.
  fr: Ajoutez votre nom et vos sources. Celles de l’atlas s’ajoutent toutes seules.
comment.regions:
  en: Each bottle names one of these. So does a ferry’s square, which sells that region’s wines.
  fr: Chaque bouteille cite l’une de ces régions. Une case Ferry aussi, et elle en vend les vins.
comment.decks:
  en: |
    Each row of a sheet is a card. A bottle has its vineyard at its `place`, or else at the town of its `name`.
    A question names the `bottle` that it wins, and a mission lists its `wines`. Keep the mission `first_cellar`.
  fr: |
    Chaque ligne d’un tableur est une carte. Une bouteille a son vignoble à son « lieu », ou sinon à la ville de son nom.
    Une question cite la bouteille à gagner (`bottle`), et une mission ses vins (`wines`). Gardez `first_cellar`.
comment.replace:
  en: Towns are found by their name, within the outline. Each bottle gets its vineyard, and the roads are proposed.
  fr: Les villes sont trouvées par leur nom, dans le contour. Chaque bouteille a son vignoble, et les routes sont proposées.
