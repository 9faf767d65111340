/** What the daily Oozie workflow does between its Pig jobs: it keeps the index's versions. */
package forage.pig.daily;
