/**
 * The toolbar, the tabs, the sidebar and the status bar. Each has a {@code show} method that takes the latest scene.
 * Start with {@code Sidebar}.
 */
package org.lifeform.window.panel;
