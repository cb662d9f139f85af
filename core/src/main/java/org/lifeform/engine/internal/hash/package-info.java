/**
 * HashLife, which keeps the plane as a quadtree in which equal nodes are shared, and remembers each node's future. A
 * <b>square</b> here is any node of that tree: an inner node with four quarters, or a leaf that holds cells.
 *
 * <p>Start with {@link org.lifeform.engine.internal.hash.HashEngine}, then read {@code Nodes} for how squares are
 * stored and {@code Evolver} for the recursion.
 */
package org.lifeform.engine.internal.hash;
