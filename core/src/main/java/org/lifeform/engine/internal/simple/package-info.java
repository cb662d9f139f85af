/**
 * The engine that applies a rule's definition to one cell at a time. Read {@link
 * org.lifeform.engine.internal.simple.SimpleEngine} before any other engine, since they must all give its results.
 */
package org.lifeform.engine.internal.simple;
