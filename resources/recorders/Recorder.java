package nqueens;

import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Takes the launcher's arguments, and runs it under the debugger. */
public final class Recorder {
    private static final int MOST_ITEMS = 40;
    private static final String[] NOT_THEIRS = {"java.*", "jdk.*", "sun.*", "com.sun.*", "nqueens.*"};

    private static final class Call {
        int number;
        int depth;
        int line;
    }

    private final PrintStream stream = new PrintStream(new FileOutputStream("recording"), true);
    private final Deque<Call> stack = new ArrayDeque<>();
    private final List<ReferenceType> theirClasses = new ArrayList<>();
    /** Strings and boxed numbers never change, and each question to the other process is slow. */
    private final Map<ObjectReference, String> constants = new HashMap<>();
    private Map<String, String> seen = new LinkedHashMap<>();
    private int calls;

    private Recorder() throws IOException {}

    private static Value field(Value object, String name) {
        ObjectReference reference = (ObjectReference) object;
        Field field = reference.referenceType().fieldByName(name);
        return field == null ? null : reference.getValue(field);
    }

    private static List<Value> firstOf(Value array, int most) {
        int length = array == null ? 0 : Math.min(most, ((ArrayReference) array).length());
        return length == 0 ? List.of() : ((ArrayReference) array).getValues(0, length);
    }

    private static List<Value> entriesOf(Value hashMap, String... parts) {
        List<Value> items = new ArrayList<>();
        for (Value bucket : firstOf(field(hashMap, "table"), 4 * MOST_ITEMS)) {
            for (Value node = bucket; node != null; node = field(node, "next")) {
                for (String part : parts)
                    items.add(field(node, part));
            }
        }
        return items;
    }

    private static List<Value> linksOf(Value linkedList) {
        List<Value> items = new ArrayList<>();
        for (Value node = field(linkedList, "first"); node != null && items.size() < MOST_ITEMS; node = field(node, "next"))
            items.add(field(node, "item"));
        return items;
    }

    private String container(String kind, ObjectReference object, List<Value> items, int depth) {
        StringJoiner json = new StringJoiner(",", "{\"" + kind + "\":[", "],\"id\":" + object.uniqueID() + "}");
        for (Value item : items)
            json.add(encode(item, depth + 1));
        return json.toString();
    }

    private String encode(Value value, int depth) {
        if (value instanceof CharValue)
            return Launcher.quoted(value.toString());
        if (value == null || value instanceof DoubleValue || value instanceof FloatValue)
            return "{\"word\":\"" + value + "\"}";
        if (!(value instanceof ObjectReference))
            return value instanceof VoidValue ? "null" : value.toString();
        ObjectReference object = (ObjectReference) value;
        if (constants.containsKey(object))
            return constants.get(object);
        if (object instanceof ArrayReference && depth <= 3)
            return container("list", object, firstOf(object, MOST_ITEMS), depth);
        String type = object.referenceType().name().replaceFirst(".*\\.", "");
        switch (depth > 3 ? "" : type) {
        case "String":
            constants.put(object, Launcher.quoted(((StringReference) object).value()));
            return constants.get(object);
        case "Integer": case "Long": case "Boolean": case "Character":
            constants.put(object, encode(field(object, "value"), depth));
            return constants.get(object);
        case "ArrayList": case "Vector": case "Stack":
            int size = ((IntegerValue) field(object, type.equals("ArrayList") ? "size" : "elementCount")).value();
            return container("list", object, firstOf(field(object, "elementData"), Math.min(size, MOST_ITEMS)), depth);
        case "LinkedList": return container("list", object, linksOf(object), depth);
        case "HashSet": case "LinkedHashSet": return container("set", object, entriesOf(field(object, "map"), "key"), depth);
        case "HashMap": case "LinkedHashMap": return container("map", object, entriesOf(object, "key", "value"), depth);
        default: return "{\"word\":" + Launcher.quoted("<" + type + ">") + "}";
        }
    }

    private void addFields(Map<String, Value> variables, String prefix, ObjectReference object) {
        for (Field field : object.referenceType().fields()) {
            if (!field.isStatic() && !field.isSynthetic())
                variables.put(prefix + field.name(), object.getValue(field));
        }
    }

    private String changes(StackFrame frame) throws AbsentInformationException {
        Map<String, Value> variables = new LinkedHashMap<>();
        for (ReferenceType type : theirClasses) {
            for (Field field : type.fields()) {
                if (field.isStatic() && !field.isSynthetic())
                    variables.put(field.name(), type.getValue(field));
            }
        }
        if (frame.thisObject() != null)
            addFields(variables, "", frame.thisObject());
        for (LocalVariable local : frame.visibleVariables()) {
            Value value = frame.getValue(local);
            if (value instanceof ObjectReference && theirClasses.contains(value.type()))
                addFields(variables, local.name() + ".", (ObjectReference) value);
            else
                variables.put(local.name(), value);
        }
        Map<String, String> before = seen;
        seen = new LinkedHashMap<>();
        StringJoiner changes = new StringJoiner(",", "[", "]");
        variables.forEach((name, value) -> {
            seen.put(name, encode(value, 0));
            if (!seen.get(name).equals(before.remove(name)))
                changes.add("[" + Launcher.quoted(name) + "," + seen.get(name) + "]");
        });
        before.keySet().forEach(name -> changes.add("[" + Launcher.quoted(name) + ",null]"));
        return changes.toString();
    }

    private void emit(String kind, Object... parts) {
        StringJoiner event = new StringJoiner(",", "[", "]").add(Launcher.quoted(kind));
        for (Object part : parts)
            event.add(part.toString());
        stream.println(event);
    }

    private void stop(LocatableEvent event) throws Exception {
        StackFrame frame = event.thread().frame(0);
        int depth = event.thread().frameCount();
        int line = event.location().lineNumber();
        while (!stack.isEmpty() && stack.peek().depth > depth)
            stack.pop();
        if (stack.isEmpty() || stack.peek().depth < depth) {
            Method method = event.location().method();
            StringJoiner parameters = new StringJoiner(",", "[", "]");
            for (LocalVariable parameter : method.arguments())
                parameters.add(Launcher.quoted(parameter.name()));
            String name = method.isConstructor() ? method.declaringType().name() : method.name();
            emit("call", stack.isEmpty() ? -1 : stack.peek().number, line, changes(frame), Launcher.quoted(name), parameters);
            stack.push(new Call());
            stack.peek().number = calls++;
            stack.peek().depth = depth;
        }
        Call call = stack.peek();
        if (call.line != line)
            emit("line", call.number, line, changes(frame));
        call.line = line;
        if (event instanceof MethodExitEvent)
            emit("return", stack.pop().number, line, changes(frame), encode(((MethodExitEvent) event).returnValue(), 0));
    }

    private void watch(ReferenceType type, EventRequestManager requests) {
        try {
            for (Location location : type.allLineLocations())
                requests.createBreakpointRequest(location).enable();
        } catch (AbsentInformationException generated) {
            return;
        }
        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addClassFilter(type);
        exits.enable();
        theirClasses.add(type);
    }

    private void record(String[] arguments) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> launch = connector.defaultArguments();
        launch.get("options").setValue("-Xmx1g -Dfile.encoding=UTF-8 -cp ../classes");
        launch.get("main").setValue("nqueens.Launcher " + String.join(" ", arguments));
        VirtualMachine machine = connector.launch(launch);
        try (OutputStream input = machine.process().getOutputStream()) {
            System.in.transferTo(input);
        }
        InputStream output = machine.process().getInputStream();
        ClassPrepareRequest classes = machine.eventRequestManager().createClassPrepareRequest();
        for (String pattern : NOT_THEIRS)
            classes.addClassExclusionFilter(pattern);
        classes.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            if (output.available() > 0)
                emit("output", Launcher.quoted(new String(output.readNBytes(output.available()), StandardCharsets.UTF_8)));
            for (Event event : events) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent)
                    return;
                if (event instanceof ClassPrepareEvent)
                    watch(((ClassPrepareEvent) event).referenceType(), machine.eventRequestManager());
                else if (event instanceof LocatableEvent)
                    stop((LocatableEvent) event);
            }
            events.resume();
        }
    }

    public static void main(String[] arguments) throws Exception {
        new Recorder().record(arguments);
    }
}
