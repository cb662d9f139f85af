/**
 * Runs scripts written in Java, and an interactive shell on the JDK's JShell, with the library imported. Start with
 * {@code ScriptRunner}. The window runs a script in a second program, through {@code ScriptProcess}.
 */
package org.lifeform.shell;
