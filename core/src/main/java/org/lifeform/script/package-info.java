/**
 * Short names for the things that a script or a notebook does most. Import the static methods of {@link
 * org.lifeform.script.Life}.
 */
package org.lifeform.script;
