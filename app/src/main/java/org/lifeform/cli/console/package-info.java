/** Handles the terminal: messages, JSON, the progress bar and Ctrl-C. Start with {@code Messages}. */
package org.lifeform.cli.console;
