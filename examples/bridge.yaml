title: "Bridge and torch ({times}), {boat} at a time"
about: >
  Walkers must cross a narrow bridge at night with one torch, which has to go
  with every party. A party moves at the pace of its slowest. It appears in
  Levmore and Cook's Super Strategies for Puzzles and Games (1981).

# Try times=1,3,6,8,12 or times=1..8.
params:
  times: [1, 2, 5, 10]

# A list makes a family, with one member for each item.
cast:
  walker: {time: times}

# The torch plays the part of the boat.
boat: {name: torch, seats: 2}
unit: minutes
