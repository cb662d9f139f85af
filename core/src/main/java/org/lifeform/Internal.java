package org.lifeform;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks what is public only so that Lifeform's own packages can reach it. Like everything in a package named
 * {@code internal} or {@code kernel}, it may change or go in any release.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
public @interface Internal {}
