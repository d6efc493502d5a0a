# The missionaries as a user might write them, with the cast the other way round.
cast: {cannibals: 3, missionaries: 3}
boat: 2
rules:
  - forbid: 0 < missionaries < cannibals
