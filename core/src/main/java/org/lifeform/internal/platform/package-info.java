/**
 * The one way in which the engines reach threads and learn the size of the machine, so that they can also be compiled
 * for a web page. Start with {@link org.lifeform.internal.platform.Platform}.
 */
package org.lifeform.internal.platform;
