/** Holds {@code TextView}, which reads each generation from a universe for the Text interface to print. */
package org.lifeform.game.internal;
