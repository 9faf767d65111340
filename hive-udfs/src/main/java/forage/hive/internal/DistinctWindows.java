package forage.hive.internal;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/**
 * Refuses {@code f(DISTINCT x) OVER (...)}. Under GROUP BY Hive drops the repeats itself, but in a
 * window it passes them all.
 *
 * <p>The cost-based optimizer asks for the function as if for a GROUP BY, ignores a refusal, and
 * then leaves DISTINCT out of its plan. So only the caller's name shows the window, and the refusal
 * has to wait until Hive asks again.
 */
final class DistinctWindows {
  /** The query and the function of the last such call that this thread planned. */
  private static final ThreadLocal<String> NOTED = new ThreadLocal<>();

  private DistinctWindows() {}

  static void refuse(String function, GenericUDAFParameterInfo call) throws UDFArgumentException {
    if (call.isWindowing() && (call.isDistinct() || inThisQuery(function).equals(NOTED.get()))) {
      NOTED.remove();
      throw new UDFArgumentException(
          function
              + ": it takes no DISTINCT with OVER. Use GROUP BY, or SELECT DISTINCT in a subquery.");
    } else if (call.isDistinct() && isAskedByOptimizersWindow()) {
      NOTED.set(inThisQuery(function));
    }
  }

  private static String inThisQuery(String function) {
    SessionState session = SessionState.get();
    return (session == null ? "" : session.getConf().get("hive.query.id")) + " " + function;
  }

  private static boolean isAskedByOptimizersWindow() {
    return Arrays.stream(Thread.currentThread().getStackTrace())
        .anyMatch(frame -> frame.getMethodName().equals("genWindowingProj"));
  }
}
