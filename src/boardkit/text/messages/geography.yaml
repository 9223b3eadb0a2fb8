no_territory:
  en: The atlas has no country, region or province called “{name}”.{hint}
  fr: L’atlas n’a aucun pays, région ou province du nom de « {name} ».{hint}
which_territory:
  en: "Several places are called “{name}”. Write {names:or}."
  fr: "Plusieurs lieux s’appellent « {name} ». Écrivez {names:or}."
no_town:
  en: >-
    The atlas has no town called “{name}” on this map.{hint} It knows the places of 500 people or more: give the
    nearest as `place`.
  fr: >-
    L’atlas n’a aucune ville du nom de « {name} » sur cette carte.{hint} Il connaît les lieux d’au moins 500 habitants :
    donnez le plus proche dans `place` (« lieu »).
which_town:
  en: "Several towns on this map are called “{name}”. Say which as `place`: {names:or}."
  fr: "Plusieurs villes de cette carte s’appellent « {name} ». Précisez laquelle dans `place` (« lieu ») : {names:or}."
candidates: {en: " Did you mean {names:or}?", fr: " Vouliez-vous dire {names:or} ?"}
quoted: {en: "“{name}”", fr: "« {name} »"}
coded: {en: "“{code}” ({name})", fr: "« {code} » ({name})"}
no_atlas:
  en: A published game has no atlas. Give the outline’s points, and each square’s `lat` and `lon`.
  fr: Un jeu publié n’a pas d’atlas. Donnez les points du contour, et `lat` et `lon` pour chaque case.

geojson.not_json:
  en: This is not a GeoJSON file. Its JSON breaks at line {line}, column {column}.
  fr: Ce n’est pas un fichier GeoJSON. Son JSON est incorrect à la ligne {line}, colonne {column}.
geojson.malformed:
  en: This file is JSON, but not GeoJSON. It needs a Polygon or a MultiPolygon, alone or in features.
  fr: Ce fichier est du JSON, mais pas du GeoJSON. Il faut un Polygon ou un MultiPolygon, seul ou dans des entités.
geojson.no_polygon:
  en: This GeoJSON file has no Polygon or MultiPolygon, so it gives no outline.
  fr: Ce fichier GeoJSON n’a ni Polygon ni MultiPolygon, et ne donne donc aucun contour.
geojson.not_degrees:
  en: This file’s coordinates are not longitudes and latitudes. Export it again, in WGS 84 (EPSG:4326).
  fr: Les coordonnées de ce fichier ne sont pas des longitudes et des latitudes. Réexportez-le en WGS 84 (EPSG:4326).

place_without_outline:
  en: "A `place` is looked up within the board’s `outline`. Give it one, such as `outline: Italy`."
  fr: "Un lieu (`place`) se cherche dans le contour du plateau. Donnez-lui-en un, comme `outline: Italie`."
unplaced:
  en: >-
    `roads: auto` must know where these squares are: {squares}. Give the board an `outline` and each of them a town’s
    name, or else a `lat` and a `lon`.
  fr: >-
    `roads: auto` doit savoir où sont ces cases : {squares}. Donnez un contour (`outline`) au plateau et un nom de ville
    à chacune, ou bien `lat` et `lon`.
too_many_for_auto:
  en: "`roads: auto` joins at most {limit} squares, and this map has {count}. List its roads."
  fr: "`roads: auto` relie au plus {limit} cases, et cette carte en a {count}. Écrivez la liste de ses routes."
only_auto:
  en: "`{field}` is either `auto` or a list."
  fr: "`{field}` vaut soit `auto`, soit une liste."
no_such_deck:
  en: There is no deck “{name}”.{hint}
  fr: Il n’y a pas de paquet « {name} ».{hint}
no_such_square:
  en: There is no square “{name}”.{hint}
  fr: Il n’y a pas de case « {name} ».{hint}
far_outside:
  en: “{square}” lies about {km} km outside the map’s outline. Check its `lat` and `lon`.
  fr: « {square} » est à environ {km} km hors du contour de la carte. Vérifiez `lat` et `lon`.
swapped:
  en: "“{square}” lies about {km} km off the map. Its latitude and longitude seem swapped: try `lat: {lat}, lon: {lon}`."
  fr: >-
    « {square} » est à environ {km} km hors de la carte. Sa latitude et sa longitude semblent inversées : essayez
    `lat: {lat}, lon: {lon}`.
