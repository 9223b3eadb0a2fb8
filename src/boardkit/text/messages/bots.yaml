unknown_move:
  en: "This game never offers a move “{name}”. Its moves are: {known}.{hint}"
  fr: "Ce jeu ne propose jamais de coup « {name} ». Ses coups sont : {known}.{hint}"
failed:
  en: "The bot’s formula at {place} failed: {cause}"
  fr: "La formule du robot en {place} a échoué : {cause}"
