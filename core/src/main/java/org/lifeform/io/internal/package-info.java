/** Holds {@code TemporaryCopy}, the hidden file through which every save goes. */
package org.lifeform.io.internal;
