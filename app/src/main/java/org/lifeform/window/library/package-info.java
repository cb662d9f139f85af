/** The Patterns panel, which browses and searches collections of patterns. Start with {@code LibraryPanel}. */
package org.lifeform.window.library;
