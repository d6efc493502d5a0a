title: 'A "quoted" <b>&amp;</b> title \N 50% _ $ # ~ ^ 狼\'
cast:
  'say "hi"': {symbol: 'q"', time: 0.5}
  'back\slash': {symbol: 'b\', time: 1.25}
  '<&>': {symbol: '<&>', time: 2}
  коза: {symbol: 羊, time: 3}
places: ['west "1"', '<東&>\']
boat: 2
