/**
 * The board in the middle of the window. {@code BoardCanvas} paints it, {@code Pointer} follows the mouse, and {@code
 * Editor} carries out the edits.
 */
package org.lifeform.window.canvas;
