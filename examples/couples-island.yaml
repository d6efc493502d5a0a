title: "{couples} jealous couples, an island, boat for {boat}"
about: >
  Four jealous couples can't cross in a boat for two, but they can with an island
  to stop at. Here the boat may also go straight from bank to bank. The island
  was Cadet de Fontenay's idea (1879).

params: {couples: 4}

cast:
  husband: {each: couples}
  wife: {each: couples}

boat: 2

# With no routes given, every pair of places is joined.
places: [left, island, right]

rules:
  - forbid: wife[i] and husband and not husband[i]
    because: "wife {i} is with another man while her husband is away"
