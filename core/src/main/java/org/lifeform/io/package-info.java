/**
 * Handles files in ways that have nothing to do with their format. Start with {@link org.lifeform.io.AtomicFile}, which
 * saves a file whole or not at all.
 */
package org.lifeform.io;
