package org.lifeform.engine.internal.hash;

/** One try at a stride, which all threads share. Its number is their claim on a node, and voids those of earlier tries. */
record Attempt(int number, Distance distance, int rootLevel, Exchange exchange) {}
