# The house rules that the studio offers to tick.
double:
  name: {fr: Le double, en: Doubles}
  text:
    fr: Si vos deux dés rouges font un double, rejouez.
    en: If your two red dice show a double, play again.
  after_turn:
    - if: count(faces) == 2 and count(distinct(faces)) == 1
      then: extra_turn

first_diploma:
  name: {fr: Le diplôme de bienvenue, en: The welcome diploma}
  text:
    fr: Avant de jouer, chacun prend le premier diplôme du paquet de son choix, sans défi.
    en: Before play begins, everybody takes the top diploma of any deck, with no challenge.
  setup:
    - for_each:
        in: players
        do:
          - act_as:
              player: player
              do:
                - choose_deck: {do: [draw: deck]}

catching_up:
  name: {fr: Le coup de pouce, en: A helping hand}
  text:
    fr: Si vous commencez votre tour à plus de 10 cases derrière chacun des autres, avancez d’abord de 3 cases, sans effet.
    en: If you begin your turn more than 10 squares behind everybody else, first move on 3 squares, with no effect.
  before_turn:
    - if: others and all(player.position > position + 10 for player in others)
      then:
        - move: {by: 3, land: false}
