/**
 * The engine that cuts a board or the plane into square tiles, and steps only those where something is happening. Start
 * with {@link org.lifeform.engine.internal.tiled.TiledEngine}.
 */
package org.lifeform.engine.internal.tiled;
