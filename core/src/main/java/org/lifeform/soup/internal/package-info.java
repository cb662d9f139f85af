/**
 * Counts the objects of one soup at a time, under any rule. Start with {@code SlowPath}. Most soups go through the
 * faster {@code quick} package instead.
 */
package org.lifeform.soup.internal;
