title: "{missionaries} missionaries and {cannibals} cannibals swap banks"
about: >
  The cannibals start on the left with the boat, and the missionaries on the
  right. They must change places, and the missionaries may never be outnumbered.

params: {n: 3}

# Unless it says otherwise, an entry starts at the first place and ends at the last.
cast:
  missionaries: {count: n, start: right, goal: left}
  cannibals: n

boat: 2

rules:
  - forbid: missionaries and cannibals > missionaries
    because: the missionaries are outnumbered
