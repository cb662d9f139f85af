/** Reads cell types from TOML, and writes them as rule files for Golly. Start with {@code TypeReader}. */
package org.lifeform.format.internal.types;
