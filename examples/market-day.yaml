# A top invented from nothing.
extends: spinner
title: Market day
counter: bean
potName: stall
hand: 5
pot: 4
rounds: 8
faces:
  harvest: { take: half, glyph: ☀ }
  gift: { left: 1, glyph: ♥ }
  tax: { allPut: 1, glyph: ♜ }
  thief: { put: 2, glyph: ☾ }
  rest: { weight: 2 }
