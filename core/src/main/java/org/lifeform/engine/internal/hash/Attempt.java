package org.lifeform.engine.internal.hash;

/**
 * One try at advancing the root, which all threads share. A thread claims a node by writing the number of the try into
 * it, so claims left over from a try that was cut short count for nothing.
 */
record Attempt(int number, Distance distance, int rootLevel, Exchange exchange) {}
