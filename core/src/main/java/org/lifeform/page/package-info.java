/**
 * Web pages that play patterns with no server and no network. Start with {@link org.lifeform.page.WebPages}. The pages'
 * script is in the artifact {@code lifeform-web}, which must be on the class path.
 */
package org.lifeform.page;
