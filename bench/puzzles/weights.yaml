params: {n: 4}
cast:
  adult: {each: n - 4, weight: 75.5}
  child: {weight: [20, 30, 40, 45]}
boat: {weight: 160}
