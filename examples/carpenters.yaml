title: "{villagers} villagers, {carpenters} carpenters and a leaky boat"
about: >
  Only the villagers can row. The boat leaks, so wherever it lies there must be
  a carpenter to keep it afloat.

cast:
  villagers: 3
  carpenters: 3

boat: {seats: 2, rowers: [villagers]}

rules:
  # This holds only on the bank where the boat is.
  - forbid: not carpenters
    where: with-boat
    because: the boat sinks without a carpenter
