format: 1
id: five_dice
name: {fr: Les cinq dés, en: Five Dice}
languages: [fr, en]
description:
  fr: Gardez des dés, relancez les autres, et remplissez votre feuille.
  en: Keep some dice, throw the others again, and fill in your sheet.
players: {min: 1, max: 6, age: 7, minutes: 25}
colour: "#7a3b8f"

rules:
  fr: |
    À votre tour, lancez les {dice} dés, jusqu’à {throws} fois. Avant chaque nouveau lancer, gardez ceux que vous voulez. Vous pouvez vous arrêter plus tôt.

    # Avec la feuille
    Remplissez ensuite une case vide, même avec 0. Le plus fort total gagne quand les feuilles sont pleines.

    - Des as aux six : la somme des dés de cette valeur.
    - Full (trois pareils et deux autres pareils), carré (quatre pareils) : la somme de tous les dés.
    - Petite suite (de 1 à 5), grande suite (de 2 à 6) : 30.
    - Chance : la somme de tous les dés.
    - Tous pareils : 50.

    # Tous pareils
    Chacun n’a qu’un tour. Ceux qui le finissent avec tous leurs dés pareils gagnent.
  en: |
    On your turn, throw the {dice} dice, up to {throws} times. Before each further throw, keep any of them. You may stop early.

    # With the sheet
    Then fill one empty box, even with 0. When the sheets are full, the highest total wins.

    - Ones to sixes: the sum of the dice that show that number.
    - Full house (three alike, and two others alike), four alike: the sum of all the dice.
    - Low straight (1 to 5), high straight (2 to 6): 30.
    - Any dice: the sum of all the dice.
    - All alike: 50.

    # All alike
    Each player has one turn. Whoever ends it with all their dice alike wins.

constants: {dice: 5, throws: 3}

options:
  mode:
    name: {fr: Partie, en: Game}
    choices:
      sheet: {fr: Avec la feuille, en: With the sheet}
      alike: {fr: Tous pareils, en: All alike}
    default: sheet

variables:
  ones: {name: {fr: As, en: Ones}, blank: true}
  twos: {name: {fr: Deux, en: Twos}, blank: true}
  threes: {name: {fr: Trois, en: Threes}, blank: true}
  fours: {name: {fr: Quatre, en: Fours}, blank: true}
  fives: {name: {fr: Cinq, en: Fives}, blank: true}
  sixes: {name: {fr: Six, en: Sixes}, blank: true}
  full_house: {name: {fr: Full, en: Full house}, blank: true}
  four_alike: {name: {fr: Carré, en: Four alike}, blank: true}
  low_straight: {name: {fr: Petite suite, en: Low straight}, blank: true}
  high_straight: {name: {fr: Grande suite, en: High straight}, blank: true}
  any_dice: {name: {fr: Chance, en: Any dice}, blank: true}
  all_alike: {name: {fr: Tous pareils, en: All alike}, blank: true}
  total: {name: Total}
  made_it: {start: false}

dice:
  die: {name: {fr: Dé, en: Die}, faces: 6}

turn:
  - roll: {dice: die, count: dice}
  - reroll: throws - 1
  - set: {kinds: count(distinct(faces))}
  - if: mode == 'sheet'
    then: {call: fill_a_box}
    else: {set: {made_it: kinds == 1}}

after_turn:
  - if: round_over and mode == 'alike'
    then:
      - if: any(p.made_it for p in players)
        then: {win: "[p for p in players if p.made_it]"}
        else: {lose: players}
  - if: round_over and round == 12
    then: {rank: {by: [total], labels: [Total]}}

progress: [{name: Total, value: total, if: mode == 'sheet'}]

messages:
  event.variable: {fr: "{seat} – {variable} : {value}.", en: "{seat} – {variable}: {value}."}

procedures:
  fill_a_box:
    effects:
      - set:
          most: max(count(faces, face) for face in faces)
          low: all(n in faces for n in numbers(1, 5))
          high: all(n in faces for n in numbers(2, 6))
      - choose:
          prompt: {fr: "Vos dés : {faces}. Quelle case remplissez-vous ?", en: "Your dice: {faces}. Which box do you fill?"}
          options:
            ones:
              label: {fr: "As : {count(faces, 1)}", en: "Ones: {count(faces, 1)}"}
              if: ones == none
              do: [set: {ones: "count(faces, 1)"}, add: {total: ones}]
            twos:
              label: {fr: "Deux : {2 * count(faces, 2)}", en: "Twos: {2 * count(faces, 2)}"}
              if: twos == none
              do: [set: {twos: "2 * count(faces, 2)"}, add: {total: twos}]
            threes:
              label: {fr: "Trois : {3 * count(faces, 3)}", en: "Threes: {3 * count(faces, 3)}"}
              if: threes == none
              do: [set: {threes: "3 * count(faces, 3)"}, add: {total: threes}]
            fours:
              label: {fr: "Quatre : {4 * count(faces, 4)}", en: "Fours: {4 * count(faces, 4)}"}
              if: fours == none
              do: [set: {fours: "4 * count(faces, 4)"}, add: {total: fours}]
            fives:
              label: {fr: "Cinq : {5 * count(faces, 5)}", en: "Fives: {5 * count(faces, 5)}"}
              if: fives == none
              do: [set: {fives: "5 * count(faces, 5)"}, add: {total: fives}]
            sixes:
              label: {fr: "Six : {6 * count(faces, 6)}", en: "Sixes: {6 * count(faces, 6)}"}
              if: sixes == none
              do: [set: {sixes: "6 * count(faces, 6)"}, add: {total: sixes}]
            full_house:
              label: {fr: "Full : {roll if most == 3 and kinds == 2 else 0}", en: "Full house: {roll if most == 3 and kinds == 2 else 0}"}
              if: full_house == none
              do: [set: {full_house: "roll if most == 3 and kinds == 2 else 0"}, add: {total: full_house}]
            four_alike:
              label: {fr: "Carré : {roll if most >= 4 else 0}", en: "Four alike: {roll if most >= 4 else 0}"}
              if: four_alike == none
              do: [set: {four_alike: "roll if most >= 4 else 0"}, add: {total: four_alike}]
            low_straight:
              label: {fr: "Petite suite : {30 if low else 0}", en: "Low straight: {30 if low else 0}"}
              if: low_straight == none
              do: [set: {low_straight: "30 if low else 0"}, add: {total: low_straight}]
            high_straight:
              label: {fr: "Grande suite : {30 if high else 0}", en: "High straight: {30 if high else 0}"}
              if: high_straight == none
              do: [set: {high_straight: "30 if high else 0"}, add: {total: high_straight}]
            any_dice:
              label: {fr: "Chance : {roll}", en: "Any dice: {roll}"}
              if: any_dice == none
              do: [set: {any_dice: "roll"}, add: {total: any_dice}]
            all_alike:
              label: {fr: "Tous pareils : {50 if kinds == 1 else 0}", en: "All alike: {50 if kinds == 1 else 0}"}
              if: all_alike == none
              do: [set: {all_alike: "50 if kinds == 1 else 0"}, add: {total: all_alike}]
