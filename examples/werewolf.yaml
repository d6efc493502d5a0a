title: "{villagers} villagers and a werewolf"
about: >
  Villagers must take a werewolf across a river. Any villagers who are with the
  werewolf must be a strict majority.

# A name with no count is one member.
cast:
  villagers: 6
  werewolf:

boat: 2

rules:
  # This holds in the boat too, so with two seats the werewolf rows alone.
  - forbid: werewolf and villagers and villagers <= werewolf
    because: the villagers are too few to hold off the werewolf
