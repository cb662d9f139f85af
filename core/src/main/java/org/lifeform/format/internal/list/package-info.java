/** Reads and writes lists of rows and columns, as courses use them. Start with {@code ListReader}. */
package org.lifeform.format.internal.list;
