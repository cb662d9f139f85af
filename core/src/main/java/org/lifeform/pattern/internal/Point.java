package org.lifeform.pattern.internal;

/** A cell's column and row. */
public record Point(long x, long y) {}
