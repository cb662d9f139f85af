/**
 * Modal dialogs. {@code Questions} has the general ones, and {@code Dialogs} those that set a rule, a board or a
 * number.
 */
package org.lifeform.window.dialog;
