/**
 * The changes that a user can make to the cells: drawing, cutting, pasting, moving and turning. Start with {@code
 * Edits}.
 */
package org.lifeform.viewer.edit;
