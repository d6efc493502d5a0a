title: "{n} actors and {n} agents, boat for {boat}"
about: >
  Actors and their agents must cross a river, and no actor may be with another
  agent unless their own is there too. This is the jealous husbands as it is set
  in benchmarks of reasoning for language models.

params: {n: 3}

# Symbols that differ only in letter case are distinct: A1 is the agent of a1.
cast:
  agent: {each: n, symbol: A}
  actor: {each: n, symbol: a}

boat: 2

rules:
  - forbid: actor[i] and agent and not agent[i]
    because: "actor {i} is with another agent while their own is away"
