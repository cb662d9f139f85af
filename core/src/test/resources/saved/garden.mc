[M2] (Lifeform)
#R Seedling:T7,4
#G 100
#N Garden
#O Lifeform
#C Two types.
#C lifeform-type: Seedling = { symbols = "Ss", range = 2, shape = "diamond", survives = [3, 4], born = [3], becomes = { Conway = [5, 6] }, colour = "#2e8b57" }
#C lifeform-type: Conway = { symbols = "+-", survives = [2, 3], born = [3] }
1 0 0 1 0
2 0 0 0 1
3 0 0 0 2
1 0 0 2 0
2 0 0 4 0
3 0 0 5 0
1 0 3 0 0
2 0 7 0 0
3 0 8 0 0
4 3 6 9 0
