// Writes text in blocks, so that it is a still life.
var text = "HELLO LIFE";

// A character is 3 dots wide and 5 high. Each digit is one row, in binary: 5 is 101, a dot at each end.
var characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.!?- ";
var shapes = ("25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 "
        + "65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 55711 74616 34757 71222 75757 "
        + "75716 00002 22202 61202 00700 00000").split(" ");
var dot = pattern("2o$2o!").withRule(selection.rule());
for (int place = 0; place < text.length(); place++) {
    int index = characters.indexOf(Character.toUpperCase(text.charAt(place)));
    if (index < 0) throw new LifeException("there is no shape for " + text.charAt(place));
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 3; column++) {
            if ((shapes[index].charAt(row) - '0' & 4 >> column) != 0) {
                selection = selection.plus(dot.moved(16 * place + 4 * column, 4 * row));
            }
        }
    }
}
