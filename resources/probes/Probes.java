package nqueens;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The probes of a Java program. README.md describes the stream. */
public final class Probes {
    private static final int MOST_LINES = Integer.parseInt(System.getenv("NQ_LINES"));
    private static final int MOST_DEPTH = 200;
    private static final int MOST_BYTES = 200_000_000;
    private static final int MOST_ITEMS = 256;
    private static final int MOST_NESTING = 5;

    /** A container, as it was last written. */
    private static final class Known {
        final int number = known.size() + 1;
        String content = "";
    }

    private static final StringBuilder pending = new StringBuilder();
    private static final Map<Object, Known> known = new IdentityHashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    /** By their sites, what variables were set to while nothing was recorded. */
    private static final Map<Integer, Object> unreported = new HashMap<>();
    /** What the running lines may have changed, and where each call's share of that starts. */
    private static final List<Object> touched = new ArrayList<>();
    private static final int[] firstTouched = new int[MOST_DEPTH + 2];
    private static OutputStream stream;
    /** The one that is recorded; null while none is. */
    private static Thread thread;
    private static boolean ended;
    private static int depth;
    private static int lines;
    private static long written;
    private static long printed;

    static {
        String path = System.getenv("NQ_RECORDING");
        try {
            stream = path == null ? null : new FileOutputStream(path, true);
        } catch (IOException unwritable) {
            stream = null;
        }
        ended = stream == null;
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out) {
            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                super.write(bytes, from, length);
                printed += length;
                if (isOn())
                    pending.append("p ").append(printed).append('\n');
            }
        }, true));
        Runtime.getRuntime().addShutdownHook(new Thread(Probes::stop));
        if (System.getenv("NQ_PAUSED") == null)
            start();
    }

    private Probes() {}

    public static synchronized void start() {
        thread = ended ? null : Thread.currentThread();
        if (isOn())
            unreported.forEach(Probes::set);
        unreported.clear();
    }

    public static void stop() {
        thread = null;
        flush();
    }

    private static boolean isOn() {
        return thread == Thread.currentThread();
    }

    private static void flush() {
        try {
            if (stream != null)
                stream.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            written = MOST_BYTES;
        }
        written += pending.length();
        pending.setLength(0);
    }

    private static void reachLimit() {
        pending.append("z\n");
        ended = true;
        stop();
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null && !type.getModule().isNamed();
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found != null)
            return found;
        found = new ArrayList<>();
        for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()
                    && field.trySetAccessible())
                    found.add(field);
            }
        }
        fields.put(type, found);
        return found;
    }

    /** Collects its items, and returns its record's letter; or '?' if it is no container. */
    private static char partsOf(Object object, List<Object> items) throws IllegalAccessException {
        if (object.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(object), MOST_ITEMS); i++)
                items.add(Array.get(object, i));
        } else if (isOwn(object.getClass())) {
            for (Field field : fieldsOf(object.getClass())) {
                items.add(field.getName());
                items.add(field.get(object));
            }
            return object.getClass().isSynthetic() ? '?' : 'R';
        } else if (object instanceof Collection) {
            for (Object item : (Collection<?>) object) {
                if (items.add(item) && items.size() == MOST_ITEMS)
                    break;
            }
        } else if (object instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                items.add(entry.getKey());
                if (items.add(entry.getValue()) && items.size() == 2 * MOST_ITEMS)
                    break;
            }
            return 'M';
        } else if (object instanceof BitSet) {
            ((BitSet) object).stream().limit(MOST_ITEMS).forEach(items::add);
        } else if (object instanceof StringBuilder) {
            ((StringBuilder) object).chars().limit(MOST_ITEMS).forEach(c -> items.add((char) c));
        } else if (object instanceof AtomicInteger || object instanceof AtomicLong) {
            items.add(((Number) object).longValue());
        } else {
            return '?';
        }
        return object instanceof Set || object instanceof BitSet ? 'S' : 'L';
    }

    /** Writes it if it is new or has changed. Null if it is no container. */
    private static Known look(Object object, int nesting) {
        List<Object> items = new ArrayList<>();
        char kind;
        try {
            kind = partsOf(object, items);
        } catch (IllegalAccessException | RuntimeException unreadable) {
            // Such as a view of a list that has changed since.
            kind = '?';
        }
        if (kind == '?')
            return null;
        Known entry = known.get(object);
        if (entry == null)
            known.put(object, entry = new Known());
        StringBuilder content = new StringBuilder().append(kind).append(' ').append(entry.number);
        for (Object item : items)
            appendToken(content, item, nesting + 1);
        if (!entry.content.contentEquals(content))
            pending.append(entry.content = content.toString()).append('\n');
        return entry;
    }

    private static void appendToken(StringBuilder to, Object value, int nesting) {
        to.append(' ');
        if (value instanceof Integer || value instanceof Long || value instanceof Short
            || value instanceof Byte) {
            to.append(((Number) value).longValue());
        } else if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            to.append('"');
            for (int i = 0; i < Math.min(text.length(), 100); i++) {
                char character = text.charAt(i);
                if (character > ' ' && character != '%')
                    to.append(character);
                else
                    to.append(character < 16 ? "%0" : "%").append(Integer.toHexString(character));
            }
        } else if (value == null || value instanceof Boolean || value instanceof Double
                   || value instanceof Float) {
            to.append('\'').append(value);
        } else if (value instanceof Enum) {
            to.append('\'').append(((Enum<?>) value).name());
        } else {
            Known entry = known.get(value);
            if (entry == null && nesting <= MOST_NESTING)
                entry = look(value, nesting);
            if (entry == null)
                to.append('?');
            else
                to.append('#').append(entry.number);
        }
    }

    private static void record(char kind, int site, Object value) {
        // Its containers are written first.
        StringBuilder token = new StringBuilder();
        appendToken(token, value, 0);
        pending.append(kind);
        if (site > 0)
            pending.append(' ').append(site);
        pending.append(token).append('\n');
    }

    /** Records what the running line has changed so far. */
    private static void settle(boolean isOver) {
        for (int i = touched.size() - 1; i >= firstTouched[depth]; i--) {
            Object object = isOver ? touched.remove(i) : touched.get(i);
            if (known.containsKey(object))
                look(object, 0);
        }
    }

    public static boolean line(int site) {
        if (isOn()) {
            settle(true);
            pending.append("l ").append(site).append('\n');
            if (pending.length() > 1 << 16)
                flush();
            if (++lines >= MOST_LINES || written >= MOST_BYTES)
                reachLimit();
        }
        return true;
    }

    public static boolean set(int site, Object value) {
        if (isOn()) {
            record('v', site, value);
        } else if (thread == null && !ended) {
            synchronized (Probes.class) {
                unreported.put(site, value);
            }
        }
        return true;
    }

    public static <T> T touch(T object) {
        if (isOn() && touched.size() < firstTouched[depth] + MOST_ITEMS)
            touched.add(object);
        return object;
    }

    public static boolean test(int site, boolean holds) {
        if (isOn()) {
            pending.append(holds ? "t " : "f ").append(site).append('\n');
            if (pending.length() > 1 << 26)
                reachLimit();
        }
        return holds;
    }

    /** Returns the depth of the call, or -1 if it is not recorded. */
    public static int enter(int site) {
        if (!isOn())
            return -1;
        settle(false);
        firstTouched[++depth] = touched.size();
        pending.append("c ").append(site).append('\n');
        if (depth > MOST_DEPTH)
            reachLimit();
        return depth;
    }

    private static void leaveWith(int call, String record) {
        if (call == depth && isOn()) {
            settle(true);
            depth--;
            pending.append(record);
        }
    }

    public static void unwind(int call) {
        leaveWith(call, "x\n");
    }

    public static void leave(int call) {
        leaveWith(call, "r\n");
    }

    public static void leave(int call, Object result) {
        if (call == depth && isOn())
            record('a', 0, result);
        leave(call);
    }

    // The rest return a value with its type unchanged, so that the program picks the same overloads.

    public static <T> T index(int site, T value) {
        if (isOn())
            record('i', site, value);
        return value;
    }

    public static int index(int site, int value) {
        if (isOn())
            pending.append("i ").append(site).append(' ').append(value).append('\n');
        return value;
    }

    public static long index(int site, long value) { return index(site, (Long) value); }
    public static char index(int site, char value) { return index(site, (Character) value); }
    public static short index(int site, short value) { return index(site, (Short) value); }
    public static byte index(int site, byte value) { return index(site, (Byte) value); }
    public static double index(int site, double value) { return value; }

    /** The second argument is a probe, which runs after the first. */
    public static <T> T then(T value, boolean probed) { return value; }
    public static int then(int value, boolean probed) { return value; }
    public static long then(long value, boolean probed) { return value; }
    public static char then(char value, boolean probed) { return value; }
    public static short then(short value, boolean probed) { return value; }
    public static byte then(byte value, boolean probed) { return value; }
    public static float then(float value, boolean probed) { return value; }
    public static double then(double value, boolean probed) { return value; }
    public static boolean then(boolean value, boolean probed) { return value; }
}
