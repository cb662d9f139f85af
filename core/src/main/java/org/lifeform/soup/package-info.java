/** Running many random soups, and counting what they leave. */
package org.lifeform.soup;
