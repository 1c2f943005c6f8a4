extends: dreidel
title: Short dreidel
hand: 6
anteAt: 1
faces:
  shin: { put: 2 }
