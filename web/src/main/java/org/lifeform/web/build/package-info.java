/**
 * Runs during the build, and is no part of the page. It tells TeaVM, the compiler from Java to WebAssembly, what to put in
 * place of the things that a browser lacks. Start with {@link org.lifeform.web.build.Substitutions}.
 */
package org.lifeform.web.build;
