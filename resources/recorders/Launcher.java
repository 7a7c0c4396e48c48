package nqueens;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.StringJoiner;

/** Usage: Launcher CLASS METHOD N. Calls main with N as its argument, or another method with n. */
public final class Launcher {
    private Launcher() {}

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char character : text.toCharArray()) {
            boolean isPlain = character >= ' ' && character <= '~' && "\"\\".indexOf(character) < 0;
            json.append(isPlain ? String.valueOf(character) : String.format("\\u%04x", (int) character));
        }
        return json.append('"').toString();
    }

    private static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean)
            return String.valueOf(value);
        if (value instanceof Collection)
            return json(((Collection<?>) value).toArray());
        if (!value.getClass().isArray())
            return quoted(value.toString());
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int i = 0; i < Array.getLength(value); i++)
            items.add(json(Array.get(value, i)));
        return items.toString();
    }

    private static Object call(String className, String name, String size) throws Exception {
        Class<?> owner = Class.forName(className);
        boolean isMain = name.equals("main");
        Method method = owner.getDeclaredMethod(name, isMain ? String[].class : int.class);
        method.setAccessible(true);
        Object self = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        Object argument = isMain ? new String[] {size} : Integer.valueOf(size);
        return method.invoke(self, argument);
    }

    private static String describe(Throwable error) {
        int line = 0;
        for (StackTraceElement at : error.getStackTrace()) {
            if (line == 0 && at.getModuleName() == null)
                line = at.getLineNumber();
        }
        return "{\"error\":" + quoted(error.toString().replaceFirst("^java[.a-z]*", "")) + ",\"line\":" + line + "}";
    }

    public static void main(String[] arguments) throws Exception {
        String result;
        try {
            result = "{\"returned\":".concat(json(call(arguments[0], arguments[1], arguments[2]))).concat("}");
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            result = describe(wrapped.getCause());
        }
        Files.writeString(Path.of("result.json"), result);
    }
}
