package org.lifeform.analysis.internal.census;

import org.lifeform.analysis.CensusEntry;

/** A kind of object and its direction of travel, such as "south-east", or "" if it stays in place. */
public record Sighting(CensusEntry object, String heading) {}
