package dev.rwalter.laws;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A database of a few sinks and views, which runs random statements as RisingWave would. It shares no code with the linter, so it
 * can say whether an error is true.
 */
final class TinyServer {
    static final String SET_UP = "CREATE TABLE t (id INT); CREATE SCHEMA sales;";

    /** A statement, and whether it ran without harm. One that did not has changed nothing. */
    record Run(String sql, boolean isGood) {}

    /**
     * A sink, or with no connector a materialized view.
     *
     * @param reads the id of the view that it reads; 0 for the table
     */
    private record Relation(int id, String connector, int reads, boolean acksOne, boolean isIdempotent) {
        boolean isSink() {
            return !connector.isEmpty();
        }
    }

    private final RandomScript random;
    private final Map<String, Relation> relations = new TreeMap<>();
    private int lastId;

    TinyServer(RandomScript random) {
        this.random = random;
    }

    TinyServer copy() {
        TinyServer copy = new TinyServer(random);
        copy.relations.putAll(relations);
        copy.lastId = lastId;
        return copy;
    }

    /** Runs random statements until one has the wanted result, and keeps only that one. */
    String next(boolean isGood, String start) {
        while (true) {
            TinyServer trial = copy();
            Run run = trial.runAny();
            if (run.isGood() == isGood && run.sql().startsWith(start)) {
                if (isGood) {
                    relations.clear();
                    relations.putAll(trial.relations);
                    lastId = trial.lastId;
                }
                return run.sql();
            }
        }
    }

    private Run runAny() {
        String sink = sinkName();
        String view = random.pick(List.of("public.m", "public.n"));
        String alter = "ALTER SINK " + written(sink);
        return switch (random.number(20)) {
            case 0, 1, 2 -> createSink(sink, "");
            case 3 -> createSink(sink, "IF NOT EXISTS ");
            case 4, 5 -> new Run("DROP SINK " + written(sink) + ";", isSink(sink) && drop(sink));
            case 6 -> new Run("DROP SINK IF EXISTS " + written(sink) + ";", !isSink(sink) || drop(sink));
            case 7, 8 -> {
                String name = last(sinkName());
                yield new Run(
                        alter + " RENAME TO " + name + ";", isSink(sink) && move(sink, schema(sink) + "." + name));
            }
            case 9 -> {
                String schema = schema(sink).equals("sales") ? "public" : "sales";
                yield new Run(
                        alter + " SET SCHEMA " + schema + ";", isSink(sink) && move(sink, schema + "." + last(sink)));
            }
            case 10 -> swap(sink, schema(sink) + "." + last(sinkName()));
            case 11 -> create(view, "", "CREATE MATERIALIZED VIEW " + written(view) + " AS SELECT * FROM %s;");
            case 12 -> new Run("DROP MATERIALIZED VIEW " + written(view) + " CASCADE;", drop(view));
            case 13 -> rarerStatement(sink, view);
            case 14 -> new Run(alter + " SET PARALLELISM = 2;", isSink(sink));
            case 15, 16 -> new Run(alter + " CONNECTOR WITH (commit_checkpoint_interval = 5);", has(sink, "iceberg"));
            default -> alterKafka(sink);
        };
    }

    private Run rarerStatement(String sink, String view) {
        String other = view.equals("public.m") ? "public.n" : "public.m";
        return switch (random.number(3)) {
            case 0 ->
                new Run(
                        "ALTER MATERIALIZED VIEW " + written(view) + " RENAME TO " + last(other) + ";",
                        move(view, other));
            case 1 -> {
                relations.keySet().removeIf(name -> schema(name).equals("sales"));
                yield new Run("DROP SCHEMA sales CASCADE; CREATE SCHEMA sales;", true);
            }
            default -> new Run("DROP SINK ${sink};", isSink(sink) && drop(sink));
        };
    }

    private Run createSink(String name, String ifNotExists) {
        String connector = random.pick(List.of("kafka", "kafka", "iceberg"));
        Run run = create(
                name,
                connector,
                "CREATE SINK " + ifNotExists + written(name) + " FROM %s WITH (connector = '" + connector + "');");
        return ifNotExists.isEmpty() || relations.get(name) == null ? run : new Run(run.sql(), true);
    }

    private Run create(String name, String connector, String sql) {
        String upstream = random.pick(List.of("t", "t", "m", "n"));
        Relation view = relations.get("public." + upstream);
        boolean isGood = (upstream.equals("t") || view != null) && !relations.containsKey(name);
        if (isGood) {
            relations.put(name, new Relation(++lastId, connector, view == null ? 0 : view.id(), false, false));
        }
        return new Run(sql.formatted(upstream), isGood);
    }

    /** Idempotence stops a sink that waits for only one broker. */
    private Run alterKafka(String name) {
        int choice = random.number(4);
        String option = List.of(
                        "properties.request.required.acks = 1",
                        "properties.request.required.acks = '-1'",
                        "properties.enable.idempotence = true",
                        "properties.enable.idempotence = false")
                .get(choice);
        boolean isGood = has(name, "kafka");
        if (isGood) {
            Relation old = relations.get(name);
            boolean acksOne = choice < 2 ? choice == 0 : old.acksOne();
            boolean isIdempotent = choice < 2 ? old.isIdempotent() : choice == 2;
            relations.put(name, new Relation(old.id(), "kafka", old.reads(), acksOne, isIdempotent));
            isGood = !(acksOne && isIdempotent);
        }
        return new Run("ALTER SINK " + written(name) + " CONNECTOR WITH (" + option + ");", isGood);
    }

    private Run swap(String one, String other) {
        boolean isGood = isSink(one) && isSink(other);
        if (isGood) {
            relations.put(one, relations.put(other, relations.get(one)));
        }
        return new Run("ALTER SINK " + written(one) + " SWAP WITH " + written(other) + ";", isGood);
    }

    private boolean move(String from, String to) {
        boolean isGood = relations.containsKey(from) && !relations.containsKey(to);
        if (isGood) {
            relations.put(to, relations.remove(from));
        }
        return isGood;
    }

    private boolean drop(String name) {
        Relation dropped = relations.remove(name);
        if (dropped != null) {
            List.copyOf(relations.keySet()).stream()
                    .filter(each ->
                            relations.containsKey(each) && relations.get(each).reads() == dropped.id())
                    .forEach(this::drop);
        }
        return dropped != null;
    }

    private boolean isSink(String name) {
        return relations.containsKey(name) && relations.get(name).isSink();
    }

    private boolean has(String name, String connector) {
        return isSink(name) && relations.get(name).connector().equals(connector);
    }

    private String sinkName() {
        return random.pick(List.of("public.", "public.", "public.", "sales."))
                + random.pick(List.of("a", "b", "c", "d"));
    }

    private static String written(String name) {
        return name.replace("public.", "");
    }

    private static String schema(String name) {
        return name.substring(0, name.indexOf('.'));
    }

    private static String last(String name) {
        return name.substring(name.indexOf('.') + 1);
    }
}
