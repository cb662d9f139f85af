/**
 * The forms in which a rule is held once it has been read. Start with {@link org.lifeform.rule.internal.Behaviour},
 * which lists the four forms.
 */
package org.lifeform.rule.internal;
