/** What the window and the terminal share: a game that runs on its own thread, steps back, and can be edited. */
@Internal
package org.lifeform.viewer;

import org.lifeform.Internal;
