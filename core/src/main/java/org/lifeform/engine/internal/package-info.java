/**
 * What all engines share. An <b>engine</b> is a way to store cells and to choose which of them to step; each has a
 * package below this one. Start with {@link org.lifeform.engine.internal.Engine}.
 */
package org.lifeform.engine.internal;
