title: "{people} people, boat for {crew} to {boat}"
about: >
  People must cross a river in a boat that is too heavy for one to row alone.

params: {crew: 2}

cast: {people: 5}

# A puzzle needs no rules: here the boat is the whole difficulty.
boat: {seats: 3, min: crew}
