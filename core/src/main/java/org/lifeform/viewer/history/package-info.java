/**
 * The past of one tab: checkpoints for stepping back, undo and redo, and the drawings that are not saved yet. Start
 * with {@code Timeline}.
 */
package org.lifeform.viewer.history;
