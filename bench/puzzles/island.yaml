params: {n: 4}
cast: {missionaries: n, cannibals: n}
boat: 3
places: [left, island, right]
rules:
  - forbid: 0 < missionaries < cannibals
