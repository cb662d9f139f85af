/**
 * Runs many random starting patterns, called soups, until they settle, and counts the objects that they leave. Start
 * with {@link org.lifeform.soup.SoupSearch}, whose result is a {@link org.lifeform.soup.SoupCensus}.
 */
package org.lifeform.soup;
