/** Finds out why a pattern that never settles grows: as a gun, a puffer or a breeder. Start with {@code Growth}. */
package org.lifeform.analysis.internal.growth;
