/** Reads Catagolue's codes for objects, such as {@code xq4_153}, in {@code ApgcodeReader}. */
package org.lifeform.format.internal.apgcode;
