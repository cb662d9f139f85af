/** Writes the files of a soup search. {@code SavedSearch} is its progress, and the other classes write its reports. */
package org.lifeform.soup.internal.report;
