# The house rules that the studio offers to tick.
six_again:
  name: {fr: Le six, en: Sixes}
  text:
    fr: Si votre dernier lancer du tour est un 6, rejouez.
    en: If your last roll of the turn is a 6, play again.
  after_turn:
    - if: count(faces) == 1 and first(faces) == 6
      then: extra_turn

grape_picking:
  name: {fr: Les vendanges, en: Grape picking}
  text:
    fr: Si vous commencez votre tour avec moins de 10 €, la banque vous verse 20 €.
    en: If you begin your turn with less than 10 €, the bank pays you 20 €.
  before_turn:
    - if: cash < 10
      then: {receive: 20}

toll:
  name: {fr: Le péage, en: The toll}
  text:
    fr: Au début de votre tour, si vous avez plus de 200 €, payez 10 € à la banque.
    en: At the start of your turn, if you have more than 200 €, pay the bank 10 €.
  before_turn:
    - if: cash > 200
      then: {pay: {amount: 10, to: bank}}
