/** Jobs that are given a wrong place, an awkward value or a bad day, and must lose nothing. */
package forage.acceptance.safety;
