format: 1
id: market
name: Market
players: {min: 3, max: 3}
money: {start: 10}
variables: {fields: {}, grain: {}, fame: {}}
dice:
  die: {faces: 6}
turn:
  - roll: die
  - add: {grain: fields + roll // 3}
  - choose:
      options:
        sow: {if: cash >= 4, do: [pay: 4, add: {fields: 1}]}
        sell:
          if: grain > 0
          do:
            - choose_number: {from: 1, to: "min(grain, 10)", limit: 10}
            - receive: number * roll // 2
            - add: {grain: -number}
        feast: {if: grain >= 3, do: {add: {grain: -3, fame: 4}}}
        borrow:
          do:
            - choose_player: {}
            - pay: {amount: 2, from: opponent, to: me}
  - if: round_over and round == 15
    then: {rank: {by: [fame + cash // 2]}}
