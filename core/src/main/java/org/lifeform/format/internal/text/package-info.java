/** Buffers text for the readers and the writers. Start with {@code TextSource}. */
package org.lifeform.format.internal.text;
