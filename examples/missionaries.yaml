title: "{missionaries} missionaries, {cannibals} cannibals, boat for {boat}"
about: >
  Missionaries and cannibals must cross a river. Wherever there are
  missionaries, on a bank or in the boat, the cannibals may not outnumber them.
  A nineteenth-century form of the jealous husbands, which Saul Amarel made a
  standard example of problem representation in 1968.

# Change these on the command line: n=4 sets both counts, M=5 C=4 sets each.
params:
  n: 3
  margin: 0 # how many more missionaries than cannibals it takes to be safe

# A count: its members are interchangeable.
cast:
  missionaries: n
  cannibals: n

boat: 2

# A name alone means "at least one", so a bank with no missionaries is safe.
rules:
  - forbid: missionaries and cannibals and missionaries < cannibals + margin
    because: the missionaries are outnumbered
