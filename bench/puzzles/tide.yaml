# A memory of the whole puzzle, which the rules and the cost both read.
params: {n: 4, hours: 12}
cast: {missionaries: 2 * n, cannibals: n}
boat: {seats: 4, cost: 1 + hour % 3}
memory:
  hour: {max: hours - 1, next: (hour + 1) % hours}
rules:
  - forbid: 0 < missionaries < cannibals
