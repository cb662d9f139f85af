/**
 * Immutable cells, the board that they lie on, and views of them at any scale. Start with {@link
 * org.lifeform.pattern.Pattern}, which can also be moved, turned, combined and cut.
 */
package org.lifeform.pattern;
