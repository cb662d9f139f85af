/**
 * Lifeform in a web page. TeaVM compiles this package, and all of the library that it uses, to WebAssembly, which runs in a
 * worker. The scripts in {@code src/main/site} pass on what the user does, and show the answers. Start with
 * {@link org.lifeform.web.Exports}.
 */
package org.lifeform.web;
