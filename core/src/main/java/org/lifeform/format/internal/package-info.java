/**
 * Holds what all the formats share. Start with {@code PatternParser}, which has {@code Detection} pick a reader to fill
 * a {@code ParsedFile}. {@code PatternWriter} goes the other way. Each format has a package below this one.
 */
package org.lifeform.format.internal;
