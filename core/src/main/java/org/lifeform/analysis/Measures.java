package org.lifeform.analysis;

import org.lifeform.text.Figures;

/**
 * The figures by which oscillators and spaceships are compared.
 *
 * @param leastPopulation the live cells in the smallest phase
 * @param greatestPopulation the live cells in the largest phase
 * @param width the width of the box that holds all phases of an oscillator, or that any phase of a spaceship fits
 * @param height the height of the same box
 * @param mod the generations until the object has its first shape again, perhaps turned, flipped or moved
 * @param heat the cells that change in a generation, on average
 */
public record Measures(long leastPopulation, long greatestPopulation, long width, long height, long mod, double heat) {
    /** Returns the figures as a sentence. */
    @Override
    public String toString() {
        return "Population " + leastPopulation
                + (greatestPopulation == leastPopulation ? "" : " to " + greatestPopulation) + ", bounding box " + width
                + " by " + height + ", mod " + mod + ", heat " + Figures.decimal(heat, 2) + ".";
    }
}
