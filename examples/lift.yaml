title: "A lift for generators on floors {generators} and their chips on {chips}"
about: >
  A lift that carries one or two things, and stops at every floor, must bring
  generators and their chips to the top floor. On a floor, a chip that is with
  any generator needs its own. From Advent of Code 2016, day 11.

# The floor that each starts on. Five pairs take 33 moves:
#   generators=1,2,2,2,2 chips=1,3,3,3,3
# and seven take 57, with --symmetry:
#   generators=1,1,1,2,2,2,2 chips=1,1,1,3,3,3,3
params:
  generators: [2, 3]
  chips: [1, 1]

cast:
  generator: {start: generators}
  chip: {start: chips}

boat: {name: lift, seats: 2}

# Places may be named by numbers.
places: [1, 2, 3, 4]
routes: [[1, 2], [2, 3], [3, 4]]

rules:
  - forbid: chip[i] and generator and not generator[i]
    where: land # so not in the lift
    because: "chip {i} is with another generator, without its own"
