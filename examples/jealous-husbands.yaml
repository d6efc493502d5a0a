title: "{couples} jealous couples, boat for {boat}"
about: >
  Married couples must cross a river, and no wife may be with another man unless
  her husband is there too. Problem 17 of the Propositiones ascribed to Alcuin
  of York (about 800) tells it of brothers and sisters.

params: {couples: 3}

# "each" makes a family of distinct members: wife[1], wife[2], ...
cast:
  husband: {each: couples}
  wife: {each: couples}

boat: 2

# A rule with i holds for each couple. "husband" alone counts all the husbands.
rules:
  - forbid: wife[i] and husband and not husband[i]
    because: "wife {i} is with another man while her husband is away"
