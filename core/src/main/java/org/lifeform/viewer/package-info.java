/** What the window and the terminal share: a game that runs on its own thread, steps back, and can be edited. */
package org.lifeform.viewer;
