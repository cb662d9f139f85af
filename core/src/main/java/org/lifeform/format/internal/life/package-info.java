/** Reads and writes the formats Life 1.05 and Life 1.06. Start with {@code LifeReader}. */
package org.lifeform.format.internal.life;
