/** Opening, saving and exporting files, and recovering drawings after a crash. Start with {@code Saving}. */
package org.lifeform.window.file;
