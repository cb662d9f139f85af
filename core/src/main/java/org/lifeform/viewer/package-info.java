/**
 * What the window, the terminal and the web page share: a game that plays at a set speed, steps back and can be edited.
 * Start with {@code Simulation}, which takes commands from a screen and sends it a {@code Scene} to show. This package
 * is not part of the promised API.
 */
package org.lifeform.viewer;
