/**
 * The toolbar, the tabs, the sidebar and the status bar, which {@code LifeWindow} updates whenever the game changes.
 * Start with {@code Sidebar}.
 */
package org.lifeform.window.panel;
