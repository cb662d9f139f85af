package org.lifeform.pattern;

import java.math.BigInteger;

/**
 * Where a live cell is, and its state.
 *
 * @param x its column
 * @param y its row
 * @param state 1, or another live state of its rule
 */
public record LiveCell(BigInteger x, BigInteger y, int state) {}
