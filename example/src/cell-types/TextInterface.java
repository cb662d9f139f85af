public class TextInterface implements UserInterface {
    @Override
    public void show(Game game) {
        System.out.println("Generation = " + game.getGeneration() + ", Population = " + game.getPopulation());
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < game.getRows(); row++) {
            for (int column = 0; column < game.getColumns(); column++) {
                text.append(game.getCell(row, column).getStateAsText());
            }
            text.append('\n');
        }
        System.out.println(text);
    }
}
