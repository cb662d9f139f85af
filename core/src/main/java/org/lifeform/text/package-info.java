/**
 * Reads and formats text for users. {@link org.lifeform.text.Numbers} reads numbers as people type them, and {@link
 * org.lifeform.text.Figures} writes them. Start with {@link org.lifeform.text.SafeText}, which makes text from a file
 * safe to print.
 */
package org.lifeform.text;
