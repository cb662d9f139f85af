/** The one exception that the library throws for bad input. */
package org.lifeform;
