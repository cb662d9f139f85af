// Replaces every copy of one object with another, however the copy is turned or flipped.
var sought = pattern("2o$2o!").withRule(selection.rule());
var replacement = pattern("bo$obo$bo!").withRule(selection.rule());

for (int turns = 0; turns < 4; turns++) {
    var from = sought.turned(turns);
    var to = replacement.turned(turns);
    selection = selection.replaced(from, to).replaced(from.flippedLeftRight(), to.flippedLeftRight());
}
