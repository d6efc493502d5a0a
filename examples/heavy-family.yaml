title: Two heavy parents and {children} children
about: >
  A man and a woman, who weigh a cartload each, must cross with their children,
  who weigh half as much, in a boat that bears one cartload. Problem 19 of the
  Propositiones ascribed to Alcuin of York (about 800).

params: {children: 2}

# Once one entry has a weight, they all need one.
cast:
  man: {weight: 2}
  woman: {weight: 2}
  child: {each: children, weight: 1}

# With a weight and no seats, any number may board.
boat: {weight: 2}
