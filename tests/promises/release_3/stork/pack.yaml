extends: puydomoise
house_rules:
  stork:
    name: The stork
    text: On a double, play again.
    optional: true
    after_turn:
      - if: count(faces) == 2 and count(distinct(faces)) == 1
        then: extra_turn
