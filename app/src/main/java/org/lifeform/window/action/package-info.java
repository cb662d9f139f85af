/** The commands in the menus and the toolbar, with their keys. {@code WindowCommands} lists them all. */
package org.lifeform.window.action;
