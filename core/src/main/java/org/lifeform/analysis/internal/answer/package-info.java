/** Turns the result of a search into an {@code Identification}, with its English sentence. Start with {@code Answers}. */
package org.lifeform.analysis.internal.answer;
