# Nearly every load has a cost of its own, and nearly every state a distance.
params: {n: 4}
cast: {m: 2 * n, c: n}
boat: {seats: 50, cost: 1.001 * m + 1.37 * c}
rules:
  - forbid: 0 < m < c
