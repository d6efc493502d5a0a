title: "{soldiers} soldiers borrow a boat from {boys} boys"
about: >
  Soldiers must cross a river in a boat that bears one soldier or two boys. The
  boys and their boat must end where they began. A folk puzzle.

# Try home=any, which lets the boat end on either bank.
params: {home: left}

cast:
  soldiers: {count: 25, weight: 2}
  boys: {count: 2, weight: 1, goal: left}

# When not everyone ends at the last place, the boat may end anywhere unless
# its own goal says otherwise.
boat: {weight: 2, goal: home}
