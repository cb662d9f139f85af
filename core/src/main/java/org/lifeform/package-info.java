/** Holds {@code LifeException}, which the library throws for all bad input. */
package org.lifeform;
