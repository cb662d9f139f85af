/**
 * The full-screen interface for a text terminal. Start with {@code TerminalGame}, which reads the keys and redraws the
 * screen.
 */
package org.lifeform.terminal;
