/** The game of cell types: a board, and an interface that shows it. Start with {@link org.lifeform.game.Game}. */
package org.lifeform.game;
