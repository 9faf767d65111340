/**
 * What the acceptance tests stand on: one Pig and one Hive for the whole run, each with Forage's
 * packaged jar. Start with {@link forage.acceptance.harness.EngineTest}.
 */
package forage.acceptance.harness;
