title: "{humans} humans, an ape and {monkeys} monkeys"
about: >
  Humans, an ape and monkeys must cross a river. The humans and the ape can row.
  Wherever there are humans, the animals may not outnumber them. From the
  rec.puzzles archive.

cast: {humans: 3, ape: 1, monkeys: 2}

# At least one of the rowers is in every crossing.
boat: {seats: 2, rowers: [humans, ape]}

rules:
  # A chain of comparisons reads as it does in mathematics.
  - forbid: 0 < humans < ape + monkeys
    because: the humans are outnumbered
