/**
 * What the library needs from the machine that it runs on, supplied for a browser. {@link org.lifeform.web.platform.Host}
 * is what the worker's script provides, and each class whose name ends in {@code Substitute} replaces the class with the
 * rest of its name.
 */
package org.lifeform.web.platform;
