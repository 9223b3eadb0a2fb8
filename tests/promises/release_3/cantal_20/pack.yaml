# Squares on the track: 28 instead of 40.
# Different decks needed to win: 2 instead of 3.
extends: ../cantal
constants: {fallback_square: 16, decks_needed: 2}
replace:
  board:
    type: track
    length: 28
    default_kind: department_die
    squares:
      0: {kind: start, name: Aurillac}
      1: {kind: department_die, name: Saint-Mamet-la-Salvetat}
      2: {kind: department_die, name: Lafeuillade-en-Vézie}
      3: {kind: hike, name: Montsalvy}
      4: {kind: department_die, name: Boisset}
      5: {kind: arrow, name: Siran, to: 9}
      6: {kind: department_die, name: Laroquebrou}
      7: {kind: bonus, name: Saint-Paul-des-Landes}
      8: {kind: duel, name: Saint-Illide}
      9: {kind: department_die, name: Pleaux}
      10: {kind: department_die, name: Mauriac}
      11: {kind: swap, name: Anglards-de-Salers}
      12: {kind: water_sports, name: Saint-Cernin}
      13: {kind: department_die, name: Saint-Simon}
      14: {kind: tailwind, name: Polminhac}
      15: {kind: tasting, name: Thiézac}
      16: {kind: department_die, name: Pierrefort}
      17: {kind: department_die, name: Chaudes-Aigues}
      18: {kind: take, name: Saint-Flour}
      19: {kind: department_die, name: Roffiac}
      20: {kind: department_die, name: Murat}
      21: {kind: bonus, name: Laveissière}
      22: {kind: loss, name: Talizat}
      23: {kind: department_die, name: Massiac}
      24: {kind: duel, name: Allanche}
      25: {kind: swap, name: Condat}
      26: {kind: department_die, name: Riom-ès-Montagnes}
      27: {kind: arrow, name: Trizac, to: 20}
      28: {kind: finish, name: Lanobre}
players: {minutes: 20}
