package dev.rwalter.engine;

import dev.rwalter.engine.internal.ConnectorSpec;
import java.util.List;
import java.util.Optional;

/** A sink connector, and the properties that CONNECTOR WITH can alter on it. Immutable. */
public final class Connector {
    private static final List<Connector> ALL =
            ConnectorSpec.all().stream().map(Connector::new).toList();

    private final String name;
    private final List<Property> properties;

    private Connector(ConnectorSpec spec) {
        name = spec.name();
        properties = spec.properties().stream().map(Property::new).toList();
    }

    /** Returns every known connector in order of name, also those that can alter nothing. */
    public static List<Connector> all() {
        return ALL;
    }

    /** Finds a connector by its name, in any letter case. */
    public static Optional<Connector> named(String name) {
        return ALL.stream().filter(each -> each.name.equalsIgnoreCase(name)).findFirst();
    }

    /** Returns the name in lower case. */
    public String name() {
        return name;
    }

    /** Returns what the newest release can alter, in order of key. */
    public List<Property> properties() {
        return properties;
    }

    /** Returns what a release can alter, in order of key. */
    public List<Property> properties(Release release) {
        return properties.stream()
                .filter(each -> release.isAtLeast(each.since()))
                .toList();
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
