title: "{missionaries} missionaries, {cannibals} cannibals via an island, boat for {boat}"
about: >
  Four missionaries and four cannibals can't cross in a boat for two, but they
  can by way of an island, at which every crossing starts or ends.

params: {n: 4}

cast:
  missionaries: n
  cannibals: n

boat: 2

places: [left, island, right]
routes: [[left, island], [island, right]]

# A rule holds at every place, so on the island too.
rules:
  - forbid: missionaries and cannibals > missionaries
    because: the missionaries are outnumbered
