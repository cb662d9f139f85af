/**
 * Reads and writes patterns and cell types. Start with {@link org.lifeform.format.Patterns}; {@link
 * org.lifeform.format.PatternLoader} adds settings, and {@link org.lifeform.format.TypeFiles} is for cell types.
 */
package org.lifeform.format;
