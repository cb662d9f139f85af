/**
 * Writes marks and feedback as text, CSV, JSON, a class page and Gradescope's results. Start with {@link
 * org.lifeform.marking.report.Marks}.
 */
package org.lifeform.marking.report;
