package forage.benchmark;

import java.util.List;

/** A call of {@code scripts/forage}, timed from the start of its process to the end. */
record LauncherWay(String name, List<String> arguments, int cells) implements Way {}
