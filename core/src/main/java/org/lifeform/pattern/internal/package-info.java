/**
 * How a pattern stores its cells. Start with {@code Cells}, which hands them out as squares of 64 by 64 ({@code
 * Block}). {@code Algebra} combines them, and {@code Sampler} turns them into pixels.
 */
package org.lifeform.pattern.internal;
