/** What a rule is: cell types, neighbourhoods, and the notations that spell them. */
package org.lifeform.rule;
