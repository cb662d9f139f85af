package org.lifeform.engine.internal.hash;

/**
 * One attempt by all threads to advance the root of HashLife's quadtree. A thread reserves a node for itself by writing
 * the attempt's number into the node, so reservations left by an interrupted attempt are ignored.
 */
record Attempt(int number, Distance distance, int rootLevel, Exchange exchange) {}
