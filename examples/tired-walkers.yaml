title: "Tired walkers ({times}), {most} crossings each at most"
about: >
  Walkers must cross a bridge at night with one torch, at the pace of the
  slower. The quickest would do all the fetching, but nobody has the strength
  to cross more than {most} times.

params:
  times: [1, 20, 21, 22]
  most: 3

cast:
  walker: {time: times}

boat: {name: torch, seats: 2}
unit: minutes

memory:
  # Each walker has a count of their own. A crossing may not take it past max.
  trips:
    of: walker
    max: most
    next: trips + 1
    because: walker {i} is too tired
