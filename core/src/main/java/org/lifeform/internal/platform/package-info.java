/**
 * Gives the engines their threads and the size of the machine, through an interface that a web page can implement too.
 * Start with {@link org.lifeform.internal.platform.Platform}.
 */
package org.lifeform.internal.platform;
