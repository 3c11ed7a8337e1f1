# A safe 3, or a gamble that is worth 4 on average and -2 to a search that fears chance.
max:
  safe: 3
  gamble:
    chance:
      heads: {p: 2/3, min: [7, 9]}
      tails: {min: [-2, 5]}
