/** Patterns and cell types, to and from files. */
package org.lifeform.format;
