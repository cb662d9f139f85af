/** Runs a soup search on a cluster with Apache Spark. Start with {@link org.lifeform.spark.SparkSoups}. */
package org.lifeform.spark;
