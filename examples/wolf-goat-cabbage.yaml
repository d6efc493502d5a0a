title: Wolf, goat and cabbage
about: >
  A farmer must ferry a wolf, a goat and a cabbage across a river. Left without
  the farmer, the wolf eats the goat, and the goat eats the cabbage. Problem 18
  of the Propositiones ad Acuendos Juvenes, ascribed to Alcuin of York (about 800).

cast: {farmer: 1, wolf: 1, goat: 1, cabbage: 1}

# The farmer takes one of the seats, and the boat goes nowhere without him.
boat: {seats: 2, rowers: [farmer]}

rules:
  - forbid: wolf and goat and not farmer
    because: the wolf eats the goat
  - forbid: goat and cabbage and not farmer
    because: the goat eats the cabbage
