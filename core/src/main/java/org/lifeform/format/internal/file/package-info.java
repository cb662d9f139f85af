/**
 * Holds all the code for patterns that needs the file system, gzip, zips or images, so that the rest can run in a
 * browser. Start with {@code PatternFiles}.
 */
package org.lifeform.format.internal.file;
