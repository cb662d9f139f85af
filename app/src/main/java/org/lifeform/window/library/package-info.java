/**
 * The parts of the window that offer patterns: the Patterns panel, and the dialogs for collisions and for searches.
 * Start with {@code LibraryPanel}.
 */
package org.lifeform.window.library;
