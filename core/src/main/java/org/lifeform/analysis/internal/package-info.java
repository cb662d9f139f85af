/**
 * The small tools that all of the analysis uses. Start with {@code CellList}, the form in which single objects are
 * compared, and {@code Motion}, which says how something repeats.
 */
package org.lifeform.analysis.internal;
