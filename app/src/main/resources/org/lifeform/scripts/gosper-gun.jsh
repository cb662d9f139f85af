// Builds Gosper's glider gun from two queen bees and two blocks.
var block = pattern("2o$2o!");
var bee = pattern("4bo$2bobo$2o$2o$2o$2bobo$4bo!");

// The bee on the left faces the other way, and is 5 generations ahead.
var leftBee = after(bee.flippedLeftRight(), 5).moved(15, 2);
var gun = block.moved(0, 4).plus(leftBee).plus(bee.moved(20, 0)).plus(block.moved(34, 2));
selection = selection.plus(gun.withRule(selection.rule()));
