/** Holds helpers that the library's packages share and that are no part of its API. Start with {@code Memory}. */
package org.lifeform.internal;
