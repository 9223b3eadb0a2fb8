# What the atlas's sources lack. A language model wrote this file.

# Natural Earth gives each province's region under one name, in no set language. Each entry is keyed by that name.
# A language that is left out uses `name`. `also` lists other names by which the region is found.
regions:
  IT:
    Abruzzo: {fr: Abruzzes, de: Abruzzen, es: Abruzos, pt: Abruzos}
    Apulia: {name: Puglia, en: Apulia, fr: Pouilles, de: Apulien, es: Apulia, pt: Apúlia}
    Basilicata: {fr: Basilicate, de: Basilikata}
    Calabria: {fr: Calabre, de: Kalabrien, pt: Calábria}
    Campania: {fr: Campanie, de: Kampanien, pt: Campânia}
    Emilia-Romagna: {fr: Émilie-Romagne, es: Emilia-Romaña, pt: Emília-Romanha}
    Friuli-Venezia Giulia: {fr: Frioul-Vénétie Julienne, de: Friaul-Julisch Venetien, es: Friul-Venecia Julia,
      pt: Friul-Veneza Júlia, also: [Friuli, Frioul, Friaul]}
    Lazio: {fr: Latium, de: Latium, es: Lacio, pt: Lácio}
    Liguria: {fr: Ligurie, de: Ligurien, pt: Ligúria}
    Lombardia: {en: Lombardy, fr: Lombardie, de: Lombardei, es: Lombardía}
    Marche: {fr: Marches, de: Marken, es: Marcas, pt: Marcas}
    Piemonte: {en: Piedmont, fr: Piémont, de: Piemont, es: Piamonte}
    Sardegna: {en: Sardinia, fr: Sardaigne, de: Sardinien, es: Cerdeña, pt: Sardenha}
    Sicily: {name: Sicilia, en: Sicily, fr: Sicile, de: Sizilien, pt: Sicília}
    Toscana: {en: Tuscany, fr: Toscane, de: Toskana}
    Trentino-Alto Adige: {en: Trentino-South Tyrol, fr: Trentin-Haut-Adige, de: Trentino-Südtirol,
      es: Trentino-Alto Adigio}
    Umbria: {fr: Ombrie, de: Umbrien, es: Umbría, pt: Úmbria}
    Valle d'Aosta: {en: Aosta Valley, fr: Vallée d’Aoste, de: Aostatal, es: Valle de Aosta, pt: Vale de Aosta}
    Veneto: {fr: Vénétie, de: Venetien, es: Véneto, pt: Véneto}
  FR:
    Auvergne-Rhône-Alpes: {es: Auvernia-Ródano-Alpes, it: Alvernia-Rodano-Alpi, pt: Auvérnia-Ródano-Alpes}
    Bourgogne-Franche-Comté: {de: Burgund-Franche-Comté, es: Borgoña-Franco Condado, it: Borgogna-Franca Contea,
      pt: Borgonha-Franco-Condado}
    Bretagne: {en: Brittany, es: Bretaña, it: Bretagna, pt: Bretanha, also: [Breizh]}
    Centre-Val de Loire: {es: Centro-Valle de Loira, it: Centro-Valle della Loira, pt: Centro-Vale do Loire}
    Corse: {en: Corsica, de: Korsika, es: Córcega, it: Corsica, pt: Córsega, also: [FR-20R]}
    Grand Est: {es: Gran Este, pt: Grande Leste}
    Hauts-de-France: {es: Alta Francia, it: Alta Francia, pt: Altos da França}
    Île-de-France: {es: Isla de Francia, pt: Ilha de França}
    Normandie: {en: Normandy, es: Normandía, it: Normandia, pt: Normandia}
    Nouvelle-Aquitaine: {de: Neu-Aquitanien, es: Nueva Aquitania, it: Nuova Aquitania, pt: Nova Aquitânia}
    Occitanie: {en: Occitania, de: Okzitanien, es: Occitania, it: Occitania, pt: Occitânia}
    Pays de la Loire: {es: Países del Loira, it: Paesi della Loira, pt: País do Loire}
    Provence-Alpes-Côte-d'Azur: {name: Provence-Alpes-Côte d’Azur, es: Provenza-Alpes-Costa Azul,
      it: Provenza-Alpi-Costa Azzurra, pt: Provença-Alpes-Costa Azul, also: [PACA, Provence]}
  ES:
    Andalucía: {en: Andalusia, fr: Andalousie, de: Andalusien, it: Andalusia, pt: Andaluzia}
    Aragón: {en: Aragon, fr: Aragon, de: Aragonien, it: Aragona, pt: Aragão}
    Canary Is.: {name: Canarias, en: Canary Islands, fr: Îles Canaries, de: Kanarische Inseln, it: Isole Canarie,
      pt: Canárias, also: [Islas Canarias, Canaries, Kanaren, Canarie]}
    Castilla y León: {en: Castile and León, fr: Castille-et-León, de: Kastilien und León, it: Castiglia e León,
      pt: Castela e Leão}
    Castilla-La Mancha: {en: Castile-La Mancha, fr: Castille-La Manche, de: Kastilien-La Mancha,
      it: Castiglia-La Mancia, pt: Castela-Mancha}
    Cataluña: {en: Catalonia, fr: Catalogne, de: Katalonien, it: Catalogna, pt: Catalunha, also: [Catalunya]}
    Extremadura: {fr: Estrémadure, it: Estremadura}
    Foral de Navarra: {name: Navarra, code: ES-NC, en: Navarre, fr: Navarre}
    Galicia: {fr: Galice, de: Galicien, it: Galizia, pt: Galiza}
    Islas Baleares: {code: ES-IB, en: Balearic Islands, fr: Îles Baléares, de: Balearen, it: Isole Baleari,
      pt: Ilhas Baleares, also: [Illes Balears]}
    La Rioja: {code: ES-RI, also: [Rioja]}
    Melilla: {code: ES-ML}
    Murcia: {code: ES-MC}
    País Vasco: {en: Basque Country, fr: Pays basque, de: Baskenland, it: Paesi Baschi, pt: País Basco, also: [Euskadi]}
    Valenciana: {name: Comunidad Valenciana, en: Valencian Community, fr: Communauté valencienne,
      de: Valencianische Gemeinschaft, it: Comunità Valenciana, pt: Comunidade Valenciana, also: [Comunitat Valenciana]}
  BE:
    Flemish: {name: Vlaanderen, code: BE-VLG, en: Flanders, fr: Flandre, de: Flandern, es: Flandes, it: Fiandre,
      pt: Flandres}
    Walloon: {name: Wallonie, code: BE-WAL, en: Wallonia, de: Wallonien, es: Valonia, it: Vallonia, pt: Valónia}
  GB:
    England: {code: GB-ENG, fr: Angleterre, es: Inglaterra, it: Inghilterra, pt: Inglaterra}
    Northern Ireland: {code: GB-NIR, fr: Irlande du Nord, de: Nordirland, es: Irlanda del Norte, it: Irlanda del Nord,
      pt: Irlanda do Norte}
    Scotland: {code: GB-SCT, fr: Écosse, de: Schottland, es: Escocia, it: Scozia, pt: Escócia}
    Wales: {code: GB-WLS, fr: Pays de Galles, es: Gales, it: Galles, pt: País de Gales, also: [Cymru]}

# Regions that people still name, although they are no longer official, with their provinces.
former_regions:
  FR:
    Alsace: {of: 67 68, de: Elsass, es: Alsacia, it: Alsazia, pt: Alsácia, also: [FR-6AE]}
    Aquitaine: {of: 24 33 40 47 64, de: Aquitanien, es: Aquitania, it: Aquitania, pt: Aquitânia}
    Auvergne: {of: 03 15 43 63, es: Auvernia, it: Alvernia, pt: Auvérnia}
    Bourgogne: {of: 21 58 71 89, en: Burgundy, de: Burgund, es: Borgoña, it: Borgogna, pt: Borgonha}
    Champagne-Ardenne: {of: 08 10 51 52, also: [Champagne]}
    Franche-Comté: {of: 25 39 70 90, es: Franco Condado, it: Franca Contea, pt: Franco-Condado}
    Languedoc-Roussillon: {of: 11 30 34 48 66, also: [Languedoc]}
    Limousin: {of: 19 23 87}
    Lorraine: {of: 54 55 57 88, de: Lothringen, es: Lorena, it: Lorena, pt: Lorena}
    Midi-Pyrénées: {of: 09 12 31 32 46 65 81 82}
    Nord-Pas-de-Calais: {of: 59 62}
    Picardie: {of: 02 60 80, en: Picardy, es: Picardía, it: Piccardia, pt: Picardia}
    Poitou-Charentes: {of: 16 17 79 86}
    Rhône-Alpes: {of: 01 07 26 38 42 69 73 74}

# Corrections to provinces' names, and the country codes that some provinces have too.
provinces:
  IT-BZ: {name: Bolzano, en: South Tyrol, fr: Haut-Adige, de: Südtirol, es: Bolzano, it: Alto Adige, pt: Bolzano}
  IT-AO: {name: Aosta}
  IT-AQ: {it: L'Aquila}
  IT-GE: {en: Genoa, fr: Gênes, de: Genua, es: Génova, it: Genova, pt: Génova}
  IT-KR: {name: Crotone}
  IT-OR: {name: Oristano}
  IT-SP: {it: La Spezia}
  IT-TN: {it: Trentino}
  IT-TO: {name: Torino}
  BR-DF: {pt: Distrito Federal}
  MX-DIF: {es: Ciudad de México}
  FR-GF: {also: [GF]}
  FR-GP: {also: [GP]}
  FR-MQ: {also: [MQ]}
  FR-RE: {also: [RE]}
  FR-YT: {also: [YT]}

# GeoNames does not say which language each of a town's names is in. These are keyed by its main name there.
# `name` is the town's own, and English keeps the main name unless `en` is given.
# The build refuses a name that GeoNames does not list for that town.
towns:
  AT:
    Vienna: {name: Wien, en: Vienna}
  BE:
    Antwerp: {name: Antwerpen, fr: Anvers, es: Amberes, it: Anversa}
    Brussels: {name: Bruxelles}
    Kortrijk: {fr: Courtrai}
    Leuven: {fr: Louvain, de: Löwen, es: Lovaina, it: Lovanio}
    Mechelen: {fr: Malines, es: Malinas}
    Ostend: {name: Oostende, fr: Ostende, de: Ostende, es: Ostende, it: Ostenda}
    Brugge: {en: Bruges, fr: Bruges, de: Brügge, es: Brujas}
    Gent: {en: Ghent, fr: Gand, es: Gante}
  CH:
    Basel: {fr: Bâle, es: Basilea, it: Basilea, pt: Basileia}
    Bern: {fr: Berne, es: Berna, it: Berna, pt: Berna}
    Geneva: {name: Genève, en: Geneva, de: Genf, es: Ginebra, it: Ginevra, pt: Genebra}
    Sitten: {name: Sion, en: Sion, de: Sitten}
  CL:
    Santiago: {name: Santiago}
  CZ:
    Pilsen: {name: Plzeň, de: Pilsen}
  DE:
    Aachen: {fr: Aix-la-Chapelle, es: Aquisgrán, it: Aquisgrana}
    Mainz: {fr: Mayence, es: Maguncia, it: Magonza}
    Trier: {fr: Trèves, es: Tréveris, it: Treviri}
    Köln: {en: Cologne, fr: Cologne, es: Colonia, it: Colonia}
    Munich: {name: München, en: Munich, fr: Munich, es: Múnich, it: Monaco di Baviera, pt: Munique}
    Nuremberg: {name: Nürnberg, en: Nuremberg, fr: Nuremberg, it: Norimberga}
  ES:
    Cadiz: {name: Cádiz}
    Donostia / San Sebastián: {name: San Sebastián, en: San Sebastián, fr: Saint-Sébastien}
    Gasteiz / Vitoria: {name: Vitoria-Gasteiz, en: Vitoria-Gasteiz}
  FR:
    Dunkirk: {name: Dunkerque, en: Dunkirk}
    Marseille: {es: Marsella, it: Marsiglia, pt: Marselha}
  IT:
    Florence: {name: Firenze, en: Florence, fr: Florence, de: Florenz, es: Florencia, pt: Florença}
    Genoa: {name: Genova, en: Genoa, fr: Gênes, de: Genua}
    Mantua: {name: Mantova, fr: Mantoue, de: Mantua, es: Mantua}
    Milan: {name: Milano, en: Milan, fr: Milan, de: Mailand, es: Milán, pt: Milão}
    Naples: {name: Napoli, en: Naples, fr: Naples, de: Neapel, es: Nápoles, pt: Nápoles}
    Padua: {name: Padova, en: Padua, fr: Padoue}
    Rome: {name: Roma, en: Rome, fr: Rome, de: Rom}
    Turin: {name: Torino, en: Turin, fr: Turin, de: Turin, es: Turín, pt: Turim}
    Venice: {name: Venezia, en: Venice, fr: Venise, de: Venedig, es: Venecia, pt: Veneza}
  LU:
    Luxembourg: {name: Luxembourg}
  NL:
    The Hague: {name: Den Haag, en: The Hague, fr: La Haye, es: La Haya}
  PL:
    Bielsko-Biala: {name: Bielsko-Biała, en: Bielsko-Biała}
    Kraków: {fr: Cracovie, de: Krakau, es: Cracovia, it: Cracovia}
  PT:
    Lisbon: {name: Lisboa, en: Lisbon}
  SE:
    Gothenburg: {name: Göteborg}
