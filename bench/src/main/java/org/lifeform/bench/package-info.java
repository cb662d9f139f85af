/**
 * Measures Lifeform beside other programs. Start with {@link org.lifeform.bench.SideBySide}, which lists the workloads.
 */
package org.lifeform.bench;
