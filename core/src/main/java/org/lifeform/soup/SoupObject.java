package org.lifeform.soup;

import java.util.List;
import java.util.Optional;

/**
 * One kind of object that soups left.
 *
 * @param apgcode its code, or a label that starts with {@code yl}, {@code zz} or {@code ov}, or {@code PATHOLOGICAL}
 * @param name its name, if it is one of the common objects of Life
 * @param count how many there were
 * @param samples the lowest numbers, up to ten, of the soups that leave it
 */
public record SoupObject(String apgcode, Optional<String> name, long count, List<Long> samples) {}
