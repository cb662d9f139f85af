/**
 * The engine for rule tables that are too large for a circuit. Start with {@link
 * org.lifeform.engine.internal.lookup.LookupEngine}.
 */
package org.lifeform.engine.internal.lookup;
