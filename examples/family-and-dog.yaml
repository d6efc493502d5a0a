title: "{adults} adults, {boys} boys and a dog, boat for {limit} lb"
about: >
  Two adults of 150 lb, two boys of 75 lb and a dog that can't row must cross in
  a boat that bears only one adult's weight. From Dudeney's Amusements in
  Mathematics (1917).

# A param makes a number a setting: try limit=160.
params: {limit: 150}

cast:
  adults: {count: 2, weight: 150}
  boys: {count: 2, weight: 75}
  dog: {weight: 10}

boat: {weight: limit, rowers: [adults, boys]}
