/**
 * Splits a generation into objects, names them and counts them. Start with {@code Ash}, which finds the parts that
 * repeat on their own. {@code Encounters} checks whether those parts will ever meet, and {@code Census} counts them.
 */
package org.lifeform.analysis.internal.census;
