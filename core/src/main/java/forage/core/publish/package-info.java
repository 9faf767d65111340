/**
 * The rules that keep a job from harming data: which places it may write, and how a result's
 * columns meet those of a table that exists. It opens no file, and depends on {@code options}.
 */
package forage.core.publish;
