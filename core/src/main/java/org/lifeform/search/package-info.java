/**
 * Runs Life backwards, and finds oscillators and spaceships, with a SAT solver. Start with {@link
 * org.lifeform.search.PatternSearch}. Nothing else in the library depends on this package.
 */
package org.lifeform.search;
