title: "{couples} couples, safe beside the boat"
about: >
  No wife may be with another man unless her own husband is there. But nobody
  minds on the bank where the boat lies, since nobody need step ashore there.

params: {couples: 3}

cast:
  husband: {each: couples}
  wife: {each: couples}

boat: 2

rules:
  # With "where: both" this is jealous-husbands, which takes two more crossings.
  - forbid: wife[i] and husband and not husband[i]
    where: [boat, without-boat]
    because: wife {i} is with another man, without her husband
