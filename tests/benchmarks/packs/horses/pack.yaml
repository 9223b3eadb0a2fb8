format: 1
id: horses
name: Horses
players: {min: 3, max: 3}
pieces:
  horse: {count: 3, routes: [red, green, blue]}
dice:
  die: {faces: 6}
turn:
  - roll: die
  - move_piece:
      by: roll
      unless: count(rivals(target)) >= 2
      stop_at: count(rivals(target)) >= 2
      then: {send_back: rivals(target)}
goal: {when: count(h for h in pieces(me) if h.home) >= 2}
kinds:
  oats: {effects: extra_turn}
board:
  routes:
    red: [R, r1..r3, 1..20, H]
    green: [G, g1..g3, 1..20, H]
    blue: [B, b1..b3, 1..20, H]
  squares: {5: {kind: oats}, 14: {kind: oats}}
