package dev.rwalter.validate.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.engine.internal.ConfigSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.engine.internal.ValueSpec;
import dev.rwalter.engine.internal.ValueType;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.parser.internal.Parsing;
import dev.rwalter.text.Lexical;
import dev.rwalter.validate.Completion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Offers what fits at one cursor. The grammar says whether a keyword does; the tokens before say which names do. */
final class Completer {
    /** The place of a sink's name among a statement's tokens. */
    private static final int NAME = 2;

    private final Cursor cursor;
    private final String typed;
    private final Catalog catalog;
    private final Release release;
    private final AlterableKeys keys;
    private final Map<String, Completion> found = new TreeMap<>();

    private Completer(Cursor cursor, Catalog catalog, RuleSet rules) {
        this.cursor = cursor;
        this.typed = withoutQuotes(cursor.typed());
        this.catalog = catalog;
        this.release = rules.release();
        this.keys = rules.alterableKeys();
    }

    static List<Completion> complete(String sql, int offset, Catalog catalog, RuleSet rules) {
        return Cursor.at(sql, Math.max(0, Math.min(offset, sql.length())))
                .map(cursor -> new Completer(cursor, catalog, rules).complete())
                .orElse(List.of());
    }

    private List<Completion> complete() {
        Parsing.Expected expected = Parsing.expectedAfter(cursor.head());
        if (!expected.takesName()) {
            expected.keywords().stream().filter(this::leadsToClause).forEach(this::offerKeyword);
        } else if (cursor.before().contains("(")) {
            offerInList();
        } else if (cursor.before().size() == NAME || cursor.back(1).equals("WITH")) {
            offerObjects(ObjectKind.SINK);
        } else if (cursor.back(1).equals("SCHEMA")) {
            offerNames(ObjectKind.SCHEMA, name -> !Server.SYSTEM_SCHEMAS.contains(name));
        } else if (cursor.back(2).equals("OWNER")) {
            offerNames(ObjectKind.USER, name -> Feature.ADMIN_USERS.isIn(release) || !catalog.isAdmin(name));
        } else if (!cursor.back(2).equals("RENAME")) {
            offerKeyword("DEFAULT");
            if (cursor.back(2).endsWith("PARALLELISM")) {
                offerKeyword("ADAPTIVE");
            }
        }
        return List.copyOf(found.values());
    }

    /** Whether the release runs some clause that goes on with this keyword, if any clause's own words do. */
    private boolean leadsToClause(String keyword) {
        List<String> words = new ArrayList<>(cursor.before());
        if (words.size() > NAME && words.get(1).equalsIgnoreCase("SINK")) {
            words.remove(NAME);
        }
        words.removeIf(word -> word.equals(",") || Lexical.isDigits(word));
        words.add(keyword);
        String start = String.join(" ", words).toUpperCase(Locale.ROOT) + " ";
        List<ClauseSpec> clauses = ClauseSpec.all().stream()
                .filter(each -> (each.words() + " ").startsWith(start))
                .toList();
        return clauses.isEmpty()
                || clauses.stream().anyMatch(each -> each.since() != null && release.isAtLeast(each.since()));
    }

    private void offerInList() {
        boolean isConfig = cursor.before().get(NAME + 2).equalsIgnoreCase("CONFIG");
        List<String> listed = new ArrayList<>();
        for (int i = NAME + 1; i < cursor.before().size(); i++) {
            if (List.of("(", ",").contains(cursor.before().get(i - 1))) {
                listed.add(key(cursor.before().get(i)));
            }
        }
        if (!cursor.before().get(NAME + 1).equalsIgnoreCase("CONNECTOR") && !isConfig) {
            return;
        } else if (cursor.back(1).equals("SECRET")) {
            offerObjects(ObjectKind.SECRET);
            return;
        }
        (isConfig ? configKeys() : properties(listed)).forEach((key, values) -> {
            if (cursor.back(1).equals("=") && key.equals(listed.get(listed.size() - 1))) {
                offerValues(values, isConfig);
            } else if (List.of("(", ",").contains(cursor.back(1)) && !listed.contains(key)) {
                offer(
                        new OptionKey(key).toSql(),
                        Completion.Kind.KEY,
                        () -> values.describe(release).replace("`", ""));
            }
        });
    }

    private Map<String, ValueSpec> configKeys() {
        Map<String, ValueSpec> known = new HashMap<>();
        ConfigSpec.all().stream()
                .filter(spec -> release.isAtLeast(spec.since()))
                .forEach(spec -> known.put(spec.key(), spec.values()));
        return known;
    }

    /** The keys of the sink's connector, or else of each connector that has all those listed so far. */
    private Map<String, ValueSpec> properties(List<String> listed) {
        SinkFacts sink = sink().orElseGet(() -> SinkFacts.builder().build());
        Map<String, ValueSpec> known = new HashMap<>();
        for (String key : keys.all()) {
            for (PropertySpec row : keys.withKey(key)) {
                Set<String> siblings = requireNonNull(keys.of(row.connector())).keySet();
                Predicate<String> isSet = other -> sink.hasKey(other) || listed.contains(other);
                // A second spelling of Pulsar's one setting would stop the cluster.
                boolean isSecondSpelling = row.connector().equals("pulsar")
                        && !isSet.test(key)
                        && siblings.stream().anyMatch(isSet);
                if (sink.connector().map(row.connector()::equals).orElseGet(() -> siblings.containsAll(listed))
                        && release.isAtLeast(row.since())
                        && !sink.connectionKeys().contains(key)
                        && !isSecondSpelling) {
                    known.putIfAbsent(key, row.values());
                }
            }
        }
        return known;
    }

    private Optional<SinkFacts> sink() {
        return AlterParser.parse("ALTER SINK " + cursor.before().get(NAME) + " CONNECTOR")
                .statement()
                .flatMap(statement -> statement instanceof AlterSink alter
                        ? catalog.sink(alter.name()).value()
                        : Optional.empty());
    }

    private void offerValues(ValueSpec values, boolean isConfig) {
        if (values.type() == ValueType.BOOL || values.type() == ValueType.BOOL_ANY_CASE) {
            String quote = !isConfig && cursor.typed().startsWith("'") ? "'" : "";
            Stream.of("true", "false").forEach(value -> offer(quote + value + quote, Completion.Kind.VALUE, () -> ""));
        }
        for (ValueSpec.Choice choice : values.choices()) {
            if (release.isAtLeast(choice.since()) && Feature.TEXT_VALUE.isIn(release)) {
                offer(new OptionValue.Text(choice.spellings().get(0)).toSql(), Completion.Kind.VALUE, () -> "");
            }
        }
    }

    private void offerNames(ObjectKind kind, Predicate<String> fits) {
        catalog.names(kind).stream()
                .filter(name -> fits.test(name.last().text()))
                .forEach(name -> offer(name.toSql(), Completion.Kind.NAME, () -> noun(kind)));
    }

    /** What the search_path finds goes without its schema, unless one is being typed. */
    private void offerObjects(ObjectKind kind) {
        List<QualifiedName> names = catalog.names(kind);
        List<String> path = Server.schemasOf(catalog.setting(Server.SEARCH_PATH).orElse(Server.DEFAULT_SCHEMA));
        Map<Identifier, Integer> firstOnPath = new HashMap<>();
        for (QualifiedName name : names) {
            int place = path.indexOf(name.schema().orElse(""));
            if (place >= 0) {
                firstOnPath.merge(name.last(), place, Math::min);
            }
        }
        boolean hasSchema = cursor.typed().replaceAll("\"[^\"]*+\"?", "").contains(".");
        for (QualifiedName name : names) {
            boolean isFound = Objects.equals(
                    firstOnPath.get(name.last()), path.indexOf(name.schema().orElse("")));
            offer(isFound && !hasSchema ? name.last().toSql() : name.toSql(), Completion.Kind.NAME, () -> noun(kind));
        }
    }

    private void offerKeyword(String keyword) {
        if (typed.equals(cursor.typed())) {
            offer(keyword, Completion.Kind.KEYWORD, () -> "");
        }
    }

    private void offer(String text, Completion.Kind kind, Supplier<String> detail) {
        if (withoutQuotes(text).regionMatches(true, 0, typed, 0, typed.length())) {
            found.putIfAbsent(text, new Completion(text, cursor.span(), kind, detail.get()));
        }
    }

    private static String noun(ObjectKind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static String key(String written) {
        return written.startsWith("\"")
                ? withoutQuotes(written)
                : withoutQuotes(written).toLowerCase(Locale.ROOT);
    }

    private static String withoutQuotes(String text) {
        return text.replace("\"", "").replace("'", "");
    }
}
