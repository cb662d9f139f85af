/** Stepping a pattern, by any number of generations. */
package org.lifeform.engine;
