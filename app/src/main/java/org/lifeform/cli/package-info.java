/** The {@code life} program. Start with {@code Main}, which hands a command line to one of the {@code Subcommands}. */
package org.lifeform.cli;
