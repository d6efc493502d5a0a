title: "{n} missionaries and {n} cannibals on a one-way ring"
about: >
  The current lets the boat go only from the left bank to the right, from there
  to an island, and from the island back to the left. Missionaries may never be
  outnumbered.

params: {n: 3}
cast: {missionaries: n, cannibals: n}
boat: 2
places: [left, island, right]

# A route with from and to goes one way only.
routes:
  - {from: left, to: right}
  - {from: right, to: island}
  - {from: island, to: left}

rules:
  - forbid: 0 < missionaries < cannibals
    because: the missionaries are outnumbered
