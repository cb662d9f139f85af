/**
 * Makes, saves and reads test sets. Start with {@link org.lifeform.marking.cases.TestSet}; {@code CaseMaker} chooses
 * the boards that go into a new one.
 */
package org.lifeform.marking.cases;
