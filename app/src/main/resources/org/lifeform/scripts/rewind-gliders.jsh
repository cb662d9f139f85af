// Moves each glider in the selection back along its path, and leaves everything else alone.
long generations = 20;

// A glider moves one cell diagonally every 4 generations. It is moved too far back, and then run forward.
long cells = (generations + 3) / 4;
var others = selection;
var rewound = selection.minus(selection);
for (var part : selection.parts()) {
    for (int dx : List.of(-1, 1)) {
        for (int dy : List.of(-1, 1)) {
            if (after(part, 4).equals(part.moved(dx, dy))) {
                others = others.minus(part);
                rewound = rewound.plus(after(part.moved(-dx * cells, -dy * cells), 4 * cells - generations));
            }
        }
    }
}
selection = others.plus(rewound);
