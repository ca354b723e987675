[M2] (tlife)
#R B36/S23:T30,18
#G 4
#N Glider
#O Richard Guy
#C The smallest spaceship, and by far the commonest.
#C A spaceship of period 4 and speed c/4 diagonal, with 5 cells.
..*$...*$.***$***$
4 1 0 0 0
5 2 0 0 0
6 0 0 0 3
