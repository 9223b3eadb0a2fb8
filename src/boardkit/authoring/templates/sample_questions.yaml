# The wording of the sample questions that `boardkit new --region` writes. A language model wrote it.
north: {en: north, fr: au nord, de: nördlich, es: al norte, it: a nord, pt: ao norte}
south: {en: south, fr: au sud, de: südlich, es: al sur, it: a sud, pt: ao sul}
east: {en: east, fr: à l’est, de: östlich, es: al este, it: a est, pt: a leste}
west: {en: west, fr: à l’ouest, de: westlich, es: al oeste, it: a ovest, pt: a oeste}
north_east: {en: north-east, fr: au nord-est, de: nordöstlich, es: al noreste, it: a nord-est, pt: a nordeste}
north_west: {en: north-west, fr: au nord-ouest, de: nordwestlich, es: al noroeste, it: a nord-ovest, pt: a noroeste}
south_east: {en: south-east, fr: au sud-est, de: südöstlich, es: al sureste, it: a sud-est, pt: a sudeste}
south_west: {en: south-west, fr: au sud-ouest, de: südwestlich, es: al suroeste, it: a sud-ovest, pt: a sudoeste}
whereabouts:
  en: about {km} km {way} of {town}
  fr: à environ {km} km {way} de {town}
  de: etwa {km} km {way} von {town}
  es: a unos {km} km {way} de {town}
  it: a circa {km} km {way} di {town}
  pt: a cerca de {km} km {way} de {town}
info:
  en: "{town} lies {where}."
  fr: "{town} se trouve {where}."
  de: "{town} liegt {where}."
  es: "{town} está {where}."
  it: "{town} si trova {where}."
  pt: "{town} fica {where}."
way:
  en: Which of these places lies {way} of {town}?
  fr: Lequel de ces lieux se trouve {way} de {town} ?
  de: Welcher dieser Orte liegt {way} von {town}?
  es: ¿Cuál de estas localidades está {way} de {town}?
  it: Quale di queste località si trova {way} di {town}?
  pt: Qual destas localidades fica {way} de {town}?
way.name:
  en: "{way} of {town}"
  fr: "{way} de {town}"
  de: "{way} von {town}"
  es: "{way} de {town}"
  it: "{way} di {town}"
  pt: "{way} de {town}"
nearest:
  en: Which of these places is nearest to {town}?
  fr: Lequel de ces lieux est le plus proche de {town} ?
  de: Welcher dieser Orte liegt {town} am nächsten?
  es: ¿Cuál de estas localidades está más cerca de {town}?
  it: Quale di queste località è la più vicina a {town}?
  pt: Qual destas localidades fica mais perto de {town}?
nearest.name:
  en: Near {town}
  fr: Près de {town}
  de: In der Nähe von {town}
  es: Cerca de {town}
  it: Nei dintorni di {town}
  pt: Perto de {town}
distance:
  en: How many kilometres is it from {town} to {other}, as the crow flies?
  fr: Combien de kilomètres séparent {town} de {other}, à vol d’oiseau ?
  de: Wie viele Kilometer Luftlinie liegen zwischen {town} und {other}?
  es: ¿Cuántos kilómetros hay de {town} a {other}, en línea recta?
  it: Quanti chilometri ci sono tra {town} e {other}, in linea d’aria?
  pt: Quantos quilômetros há entre {town} e {other}, em linha reta?
distance.name: "{town} – {other}"
order:
  en: Put these places in order, from north to south.
  fr: Classez ces lieux du nord au sud.
  de: Ordne diese Orte von Norden nach Süden.
  es: Ordena estas localidades de norte a sur.
  it: Metti in ordine queste località, da nord a sud.
  pt: Ordene estas localidades de norte a sul.
order.name:
  en: "{town} on the map"
  fr: "{town} sur la carte"
  de: "{town} auf der Karte"
  es: "{town} en el mapa"
  it: "{town} sulla carta"
  pt: "{town} no mapa"
way.info:
  en: "{answer} lies {way} of {town}."
  fr: "{answer} se trouve {way} de {town}."
  de: "{answer} liegt {way} von {town}."
  es: "{answer} está {way} de {town}."
  it: "{answer} si trova {way} di {town}."
  pt: "{answer} fica {way} de {town}."
nearest.info:
  en: "{answer} is not far from {town}."
  fr: "{answer} n’est pas loin de {town}."
  de: "{answer} liegt nicht weit von {town}."
  es: "{answer} no está lejos de {town}."
  it: "{answer} non dista molto da {town}."
  pt: "{answer} não fica longe de {town}."
distance.info:
  en: "{other} is about {answer} km from {town}."
  fr: "{other} est à environ {answer} km de {town}."
  de: "{other} liegt etwa {answer} km von {town} entfernt."
  es: "{other} está a unos {answer} km de {town}."
  it: "{other} dista circa {answer} km da {town}."
  pt: "{other} fica a cerca de {answer} km de {town}."
order.info:
  en: From north to south come {answer:and}.
  fr: Du nord au sud, on trouve {answer:and}.
  de: Von Norden nach Süden folgen {answer:and}.
  es: De norte a sur están {answer:and}.
  it: Da nord a sud si trovano {answer:and}.
  pt: De norte a sul ficam {answer:and}.
