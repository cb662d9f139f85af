/**
 * Runs many random soups until they settle, and counts what they leave. Start with {@link
 * org.lifeform.soup.SoupSearch}, whose result is a {@link org.lifeform.soup.SoupCensus}.
 */
package org.lifeform.soup;
