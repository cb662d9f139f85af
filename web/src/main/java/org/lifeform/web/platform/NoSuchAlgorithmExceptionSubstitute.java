package org.lifeform.web.platform;

/** Stands in for {@link java.security.NoSuchAlgorithmException}, which the library catches and TeaVM lacks. */
public final class NoSuchAlgorithmExceptionSubstitute extends Exception {}
