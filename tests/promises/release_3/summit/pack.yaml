format: 1
id: summit
name: {fr: Les sommets, en: Summit}
languages: [fr, en]
description:
  fr: Quatre dés, trois grimpeurs, et l’art de s’arrêter à temps.
  en: Four dice, three climbers, and the art of stopping in time.
players: {min: 2, max: 4, age: 8, minutes: 30}
colour: "#2b6a8f"

rules:
  fr: |
    Lancez les quatre dés, et faites-en deux paires. Chaque somme fait monter un grimpeur d’une case dans la colonne de ce numéro, à partir de votre camp si vous en avez un là.

    - Les trois grimpeurs servent à tous. Utilisez les deux sommes si vous le pouvez. S’il ne reste qu’un grimpeur pour deux colonnes, choisissez la sienne.
    - Relancez ensuite, ou arrêtez-vous et montez vos camps jusqu’aux grimpeurs.
    - Si aucune somme ne peut servir, les grimpeurs tombent, et le tour est perdu.

    Une colonne est fermée dès qu’un camp en atteint le sommet. Le premier qui a {summits} sommets gagne.
  en: |
    Throw the four dice, and split them into two pairs. Each sum moves a climber one step up the column with that number, starting from your camp if you have one there.

    - The three climbers are shared by all. Use both sums if you can. If one climber is left for two columns, choose which it takes.
    - Then throw again, or stop and move your camps up to the climbers.
    - If no sum can be used, the climbers fall, and the turn is lost.

    A column is closed once a camp reaches its top. The first with {summits} summits wins.

constants: {summits: 3}
dice:
  die: {name: {fr: Dé, en: Die}, faces: 6, count: 4}
pieces:
  camp: {name: Camp, count: 11, any_route: true}
  climber: {name: {fr: Grimpeur, en: Climber}, per: game, count: 3, any_route: true, colour: "#222222"}

formulas:
  sums: "[[faces[0] + f, roll - faces[0] - f] for f in faces[1:]]"
  climbers: pieces(climber)
  spare(some): "[p for p in some if p.waiting]"
  on(n, some): first(p for p in some if p.square in route(n)[1:])
  mover(n, some): on(n, some) or first(spare(some))
  height(n): (on(n, climbers) or on(n, pieces(me))).progress or 0
  usable(n): mover(n, climbers) and not pieces_on(last(route(n)))
  newcomers(n): count(distinct(s for s in [n, roll - n] if not on(s, climbers)))
  climbs(n): "[n, roll - n] if usable(roll - n) and newcomers(n) <= count(spare(climbers)) else n"

turn:
  repeat:
    while: true
    do:
      - roll: die
      - choose:
          for: sums
          if: usable(item) and item == min(climbs(item))
          label: {fr: "Monter en {climbs(item)}", en: "Climb {climbs(item)}"}
          do: {for_each: {in: climbs(item), as: n, do: {if: usable(n), then: {call: climb}}}}
      - {if: not item, then: [say: {fr: Les grimpeurs tombent !, en: The climbers fall!}, end_turn]}
      - choose: {options: {again: {}, stop: {do: [for_each: {in: "numbers(2, 12)", as: n, do: {call: camp}}, end_turn]}}}
after_turn: {send_back: climbers}
goal: {when: "count(n for n in numbers(2, 12) if mine(last(route(n)))) >= summits"}
progress:
  - {name: {fr: Sommets, en: Summits}, value: "count(n for n in numbers(2, 12) if mine(last(route(n))))", need: summits}

procedures:
  climb: {effects: {move_piece: {among: "mover(n, climbers)", to: "route(n)[height(n) + 1]"}}}
  camp: {effects: {if: "on(n, climbers)", then: {move_piece: {among: "mover(n, pieces(me))", to: "route(n)[height(n)]"}}}}

messages:
  event.move.piece.shared: {fr: "Un grimpeur arrive ici : {square}.", en: "A climber reaches {square}."}
  move.again: {fr: Relancer, en: Throw again}
  move.stop: {fr: S’arrêter et monter les camps, en: Stop and move the camps up}

board:
  routes:
    2: {name: {fr: Colonne 2, en: Column 2}, squares: [foot, a1..a3]}
    3: {name: {fr: Colonne 3, en: Column 3}, squares: [foot, b1..b5]}
    4: {name: {fr: Colonne 4, en: Column 4}, squares: [foot, c1..c7]}
    5: {name: {fr: Colonne 5, en: Column 5}, squares: [foot, d1..d9]}
    6: {name: {fr: Colonne 6, en: Column 6}, squares: [foot, e1..e11]}
    7: {name: {fr: Colonne 7, en: Column 7}, squares: [foot, f1..f13]}
    8: {name: {fr: Colonne 8, en: Column 8}, squares: [foot, g1..g11]}
    9: {name: {fr: Colonne 9, en: Column 9}, squares: [foot, h1..h9]}
    10: {name: {fr: Colonne 10, en: Column 10}, squares: [foot, i1..i7]}
    11: {name: {fr: Colonne 11, en: Column 11}, squares: [foot, j1..j5]}
    12: {name: {fr: Colonne 12, en: Column 12}, squares: [foot, k1..k3]}
  squares:
    foot: {name: {fr: Vallée, en: Valley}}
    a3: {name: "2", kind: summit}
    b5: {name: "3", kind: summit}
    c7: {name: "4", kind: summit}
    d9: {name: "5", kind: summit}
    e11: {name: "6", kind: summit}
    f13: {name: "7", kind: summit}
    g11: {name: "8", kind: summit}
    h9: {name: "9", kind: summit}
    i7: {name: "10", kind: summit}
    j5: {name: "11", kind: summit}
    k3: {name: "12", kind: summit}
  grid: |
    .    .    .    .    .    f13  .    .    .    .    .
    .    .    .    .    .    f12  .    .    .    .    .
    .    .    .    .    e11  f11  g11  .    .    .    .
    .    .    .    .    e10  f10  g10  .    .    .    .
    .    .    .    d9   e9   f9   g9   h9   .    .    .
    .    .    .    d8   e8   f8   g8   h8   .    .    .
    .    .    c7   d7   e7   f7   g7   h7   i7   .    .
    .    .    c6   d6   e6   f6   g6   h6   i6   .    .
    .    b5   c5   d5   e5   f5   g5   h5   i5   j5   .
    .    b4   c4   d4   e4   f4   g4   h4   i4   j4   .
    a3   b3   c3   d3   e3   f3   g3   h3   i3   j3   k3
    a2   b2   c2   d2   e2   f2   g2   h2   i2   j2   k2
    a1   b1   c1   d1   e1   f1   g1   h1   i1   j1   k1
    foot foot foot foot foot foot foot foot foot foot foot

kinds:
  summit:
    name: {fr: Sommet, en: Summit}
    icon: mountain
    colour: "#e9c46a"
    legend: {fr: Un camp ici ferme la colonne., en: A camp here closes the column.}
