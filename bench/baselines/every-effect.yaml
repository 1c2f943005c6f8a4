# An invented top, for checking `export --prism` by hand.
extends: spinner
title: A top with every effect
hand: 3
pot: 2
capacity: 6
ante: 1
anteAt: 1
spins: 2
birds: 3
rounding: down
loan: 1
faces:
  half: { take: half, weight: 3 }
  two: { take: 2, weight: 2 }
  all: { put: all }
  l: { left: 1 }
  r: { right: 2 }
  others: { othersPut: 1 }
  every: { allPut: 1 }
  bird: { bird: 1 }
  blank: { weight: 2 }
