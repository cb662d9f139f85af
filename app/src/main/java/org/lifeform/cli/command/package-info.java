/** Holds one class for each subcommand of {@code life}. Start with {@code ConvertCommand}, a short one. */
package org.lifeform.cli.command;
