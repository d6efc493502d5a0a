title: "{couples} jealous couples via an island, boat for {boat}"
about: >
  Jealous couples must cross a river with an island in it, and the boat has to
  land at the island on every trip between the banks.

params: {couples: 4}

cast:
  husband: {each: couples}
  wife: {each: couples}

boat: 2

# Routes go both ways. No route here joins the banks.
places: [left, island, right]
routes: [[left, island], [island, right]]

rules:
  - forbid: wife[i] and husband and not husband[i]
    because: "wife {i} is with another man while her husband is away"
