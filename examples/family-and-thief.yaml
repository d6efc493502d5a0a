title: A family, an officer and a thief
about: >
  A father, a mother, their sons and daughters, and an officer with a thief must
  cross on a raft that only the parents and the officer can steer. The thief
  can't be with anyone without the officer, the father with a daughter without
  the mother, or the mother with a son without the father. It is widely known as
  the "Japanese IQ test".

cast:
  officer: 1
  thief: 1
  father: 1
  mother: 1
  sons: 2
  daughters: 2

boat: {name: raft, seats: 2, rowers: [officer, father, mother]}

rules:
  # "total" counts the whole party, so the thief may be left alone.
  - forbid: thief and total > 1 and not officer
    because: the thief is with the family, unguarded
  - forbid: father and daughters and not mother
    because: the father is with a daughter without the mother
  - forbid: mother and sons and not father
    because: the mother is with a son without the father
