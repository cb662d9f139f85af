/** Holds the options that several subcommands share. Start with {@code PatternOptions}. */
package org.lifeform.cli.option;
