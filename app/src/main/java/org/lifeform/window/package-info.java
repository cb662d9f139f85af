/**
 * The Swing window. Start with {@code LifeWindow}, which builds its parts and passes each scene of the simulation to
 * them.
 */
package org.lifeform.window;
