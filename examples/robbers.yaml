title: "Robbers with bags worth {shares}"
about: >
  Three robbers must cross with the three bags that hold their shares of the
  loot. A bag takes a seat. No robber may be alone with more than his own share,
  on a bank or in the boat. From Dudeney's Amusements in Mathematics (1917).

params:
  shares: [8, 5, 3]

# With no limit on the boat's weight, weight is just a number for rules to add
# up: here, what each is worth.
cast:
  robber: {each: 3, weight: 0}
  bag: {weight: shares}

boat: {seats: 2, rowers: [robber]}

rules:
  # A list takes the index i, as a family does.
  - forbid: robber[i] and robber == 1 and weight > shares[i]
    because: "robber {i} is alone with more than his {shares[i]}"
