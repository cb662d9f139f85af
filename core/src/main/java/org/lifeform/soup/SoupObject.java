package org.lifeform.soup;

import java.util.List;
import java.util.Optional;

/**
 * One kind of object that soups left.
 *
 * @param apgcode its apgcode; or a label that starts with {@code yl} for steady growth, {@code zz} for other growth or
 *     {@code ov} for an oversized object; or {@code PATHOLOGICAL} for a soup that could not be classified
 * @param name its name, if it is one of the common objects of Life
 * @param count how many there were
 * @param samples the numbers of the first ten soups that leave it, or of all if there are fewer
 */
public record SoupObject(String apgcode, Optional<String> name, long count, List<Long> samples) {}
