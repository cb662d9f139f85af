package org.lifeform.soup;

import java.io.Serializable;

/**
 * How long a soup takes to settle.
 *
 * @param soup the soup's number
 * @param generations the first generation from which only periodic objects and escaping spaceships remain
 */
public record Lifespan(long soup, long generations) implements Serializable {}
