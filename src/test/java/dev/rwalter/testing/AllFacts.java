package dev.rwalter.testing;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Location;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads and sets every fact of a class by reflection, so that a test also covers the facts that are added later. */
public final class AllFacts {
    private static final Map<Class<?>, Object> SAMPLES = Map.of(
            String.class,
            "sample",
            boolean.class,
            true,
            int.class,
            7,
            long.class,
            7L,
            Set.class,
            Set.of("key"),
            List.class,
            List.of(7L),
            Map.class,
            Map.of("other", "value"),
            QualifiedName.class,
            QualifiedName.of("public", "sample"),
            ObjectKind.class,
            ObjectKind.SINK,
            Location.class,
            new Location("a.sql", 1, 1));

    private AllFacts() {}

    /** The results of all accessors, by name. */
    public static Map<String, Object> of(Object facts) {
        Map<String, Object> all = new TreeMap<>();
        for (Method method : publicMethods(facts.getClass())) {
            if (method.getParameterCount() == 0
                    && !Set.of("toString", "toBuilder").contains(method.getName())) {
                all.put(method.getName(), call(method, facts));
            }
        }
        return all;
    }

    /** The facts of a sink on whose builder every setter has been called. */
    public static SinkFacts sink() {
        SinkFacts.Builder builder = SinkFacts.builder();
        publicMethods(SinkFacts.Builder.class).forEach(setter -> call(setter, builder));
        return builder.build();
    }

    public static List<Method> publicMethods(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    /** Calls a method with a sample for each parameter. */
    public static Object call(Method method, Object target) {
        try {
            return method.invoke(
                    target,
                    Stream.of(method.getParameterTypes()).map(SAMPLES::get).toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method.toString(), e);
        }
    }
}
