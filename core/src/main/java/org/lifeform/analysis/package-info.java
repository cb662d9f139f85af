/** Finding out what a pattern does. */
package org.lifeform.analysis;
