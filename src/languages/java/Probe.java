package monodomino;

import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The runtime of a copy in Java. It writes the records that common/trace.rs describes. */
public final class Probe {
    /** Objects are not followed deeper than this, in arrays and fields together. */
    private static final int DEEPEST = 5;
    /** Objects that point at one another could otherwise fill the memory. */
    private static final int LONGEST_TRACE = 1 << 20;
    private static final int MOST_VISITS = 3;
    private static final int MOST_ITEMS = 16;
    private static final int FLAT_GRID = 100;

    private static final StringBuilder TRACE = new StringBuilder();
    private static final Map<Integer, Integer> VISITS = new HashMap<>();
    private static boolean isProbe;
    private static long stepsLeft;
    private static int[] versions = {};
    private static int[] counts = {};
    private static int[] entries = {};
    private static int[] rounds = {};

    static {
        try (Reader file = new FileReader("monodomino.settings")) {
            StreamTokenizer settings = new StreamTokenizer(file);
            isProbe = next(settings) == 0;
            stepsLeft = next(settings);
            for (int site = (int) next(settings); site >= 0; site = (int) next(settings)) {
                versions = withRoom(versions, site);
                versions[site] = (int) next(settings);
            }
        } catch (IOException cause) {
            throw new Error(cause);
        }
    }

    private Probe() {}

    /** Counts a line. It is true, so that it can stand in a condition. */
    public static boolean count(int line) {
        step();
        counts = withRoom(counts, line);
        counts[line]++;
        return true;
    }

    /** Counts an arrival at the loop on this line. */
    public static void entry(int line) {
        entries = withRoom(entries, line);
        entries[line]++;
    }

    /** Counts a round of the loop on this line. */
    public static void round(int line) {
        step();
        rounds = withRoom(rounds, line);
        rounds[line]++;
    }

    /** Counts a step, and returns the version of the site that is switched on. */
    public static int at(int site) {
        step();
        return chosen(site);
    }

    /** The version of the site that is switched on, or 0 for the original. */
    public static int chosen(int site) {
        return site < versions.length ? versions[site] : 0;
    }

    /** Makes a statement of an expression. */
    public static void discard(Object value) {}

    /** Whether a snapshot is wanted here. If so, it is begun. */
    public static boolean point(char kind, int place) {
        int key = kind == 'p' ? place : ~place;
        int visits = VISITS.getOrDefault(key, 0);
        if (visits == MOST_VISITS) {
            return false;
        }
        VISITS.put(key, visits + 1);
        TRACE.append("at ").append(kind).append(place).append('\n');
        return true;
    }

    /** Adds a variable to the snapshot. */
    public static void write(String name, Object value) {
        TRACE.append("var ").append(name).append(' ');
        write(value, 0);
        TRACE.append('\n');
    }

    /** Adds the static fields of a class, and of those inside it. */
    public static void writeStatics(Class<?> owner) {
        for (Field field : fields(owner, true)) {
            write(field.getName(), read(field, null));
        }
        for (Class<?> inner : owner.getDeclaredClasses()) {
            writeStatics(inner);
        }
    }

    /** Writes the trace. A later call replaces it. */
    public static void finish() {
        StringBuilder records = new StringBuilder(TRACE);
        appendCounts(records, "count ", counts);
        appendCounts(records, "entry ", entries);
        appendCounts(records, "loop ", rounds);
        records.append(stepsLeft < 0 ? "steps\n" : "");
        try (OutputStream file = new FileOutputStream("monodomino.trace")) {
            file.write(records.toString().getBytes("UTF-8"));
        } catch (IOException cause) {
            throw new Error(cause);
        }
    }

    private static void step() {
        if (--stepsLeft < 0) {
            if (isProbe) {
                finish();
            }
            // A solution may catch any exception, but hardly an error.
            throw new Error("out of steps");
        }
    }

    private static long next(StreamTokenizer settings) throws IOException {
        return settings.nextToken() == StreamTokenizer.TT_NUMBER ? (long) settings.nval : -1;
    }

    private static int[] withRoom(int[] array, int index) {
        return index < array.length ? array : Arrays.copyOf(array, 2 * index + 1);
    }

    private static void appendCounts(StringBuilder records, String kind, int[] times) {
        for (int line = 0; line < times.length; line++) {
            if (times[line] > 0) {
                records.append(kind).append(line).append(' ').append(times[line]).append('\n');
            }
        }
    }

    private static void write(Object value, int depth) {
        if (value == null || depth > DEEPEST || TRACE.length() > LONGEST_TRACE) {
            TRACE.append(value == null ? 0 : 1);
        } else if (value instanceof Number) {
            TRACE.append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            TRACE.append((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            TRACE.append((int) (Character) value);
        } else if (value instanceof Enum) {
            TRACE.append(((Enum<?>) value).ordinal() + 1);
        } else if (value instanceof CharSequence) {
            writeArray(value.toString().toCharArray(), depth);
        } else if (value instanceof Collection) {
            writeArray(((Collection<?>) value).toArray(), depth);
        } else if (value instanceof Map) {
            writeArray(((Map<?, ?>) value).values().toArray(), depth);
        } else if (value.getClass().isArray()) {
            writeArray(value, depth);
        } else {
            TRACE.append("{\"\":0");
            for (Field field : fields(value.getClass(), false)) {
                TRACE.append(",\"").append(field.getName()).append("\":");
                write(read(field, value), depth + 1);
            }
            TRACE.append('}');
        }
    }

    /** Only a flat grid is wanted beyond the first items. */
    private static void writeArray(Object array, int depth) {
        int length = Array.getLength(array);
        if (length > FLAT_GRID || array instanceof Object[]) {
            length = Math.min(length, MOST_ITEMS);
        }
        TRACE.append('[');
        for (int index = 0; index < length; index++) {
            TRACE.append(index == 0 ? "" : ",");
            write(Array.get(array, index), depth + 1);
        }
        TRACE.append(']');
    }

    /** The fields that the solution declares. Those of the library's classes are closed to us. */
    private static List<Field> fields(Class<?> owner, boolean isStatic) {
        List<Field> fields = new ArrayList<>();
        if (owner != null && owner.getClassLoader() == Probe.class.getClassLoader()) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) == isStatic && !field.isSynthetic()) {
                    fields.add(field);
                }
            }
            if (!isStatic) {
                fields.addAll(fields(owner.getSuperclass(), false));
            }
        }
        return fields;
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }
}
