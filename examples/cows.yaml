title: "A farmer and {cows} cows"
about: >
  A farmer must raft his cows across a river. Each cow aboard slows the raft,
  and not by the same amount, so the fullest raft is not the fastest way.

params:
  # How long a crossing takes with no cow, one cow, and so on.
  minutes: [10, 13, 17, 23, 123, 124]

cast:
  farmer: 1
  cows: 5

boat:
  name: raft
  seats: 6
  rowers: [farmer]
  # A list is numbered from 1.
  cost: minutes[cows + 1]

unit: minutes
