package org.lifeform.analysis;

/**
 * The figures by which oscillators and spaceships are compared.
 *
 * @param leastPopulation the live cells in the smallest phase
 * @param greatestPopulation the live cells in the largest
 * @param width of the box that holds all phases of an oscillator, or that any phase of a spaceship fits
 * @param height of the same box
 * @param mod the generations until it is back, perhaps turned, flipped or moved
 * @param heat the cells that change in a generation, on average
 */
public record Measures(long leastPopulation, long greatestPopulation, long width, long height, long mod, double heat) {}
