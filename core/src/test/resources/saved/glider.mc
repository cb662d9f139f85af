[M2] (Lifeform)
#R B3/S23
#N Glider
$..*$...*$.***$
4 0 0 0 1
