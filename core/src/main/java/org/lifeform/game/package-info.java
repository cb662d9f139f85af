/** The game of cell types: a board, and an interface that shows it. */
package org.lifeform.game;
