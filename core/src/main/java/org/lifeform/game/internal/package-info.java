/** Holds {@code TextView}, which prints each generation for the Text interface. */
package org.lifeform.game.internal;
