/**
 * Steps a pattern, by any number of generations. Start with {@link org.lifeform.engine.Universe}, which picks an engine
 * by itself unless {@link org.lifeform.engine.EngineOptions} names one.
 */
package org.lifeform.engine;
