/** Immutable cells, the board that they lie on, and views of them. */
package org.lifeform.pattern;
