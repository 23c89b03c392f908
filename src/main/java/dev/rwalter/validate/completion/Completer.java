package dev.rwalter.validate.completion;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.catalog.internal.SinkPrivacy;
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
import dev.rwalter.state.State;
import dev.rwalter.text.Lexical;
import dev.rwalter.validate.Completion;
import dev.rwalter.validate.rules.AlterableKeys;
import dev.rwalter.validate.rules.RuleSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Offers what fits at one cursor. The grammar says whether a keyword does; the tokens before say which names do. */
public final class Completer {
    /** The place of a sink's name among a statement's tokens. */
    private static final int NAME = 2;

    private final Cursor cursor;
    private final String typed;
    private final State state;
    private final Catalog catalog;
    private final SinkPrivacy privacy;
    private final Release release;
    private final AlterableKeys keys;
    private final Map<String, Completion> found = new TreeMap<>();

    public Completer(Cursor cursor, State state, SinkPrivacy privacy, RuleSet rules) {
        this.cursor = cursor;
        this.typed = withoutQuotes(cursor.typed());
        this.state = state;
        this.catalog = state.catalog();
        this.privacy = privacy;
        this.release = rules.release();
        this.keys = rules.alterableKeys();
    }

    public List<Completion> complete() {
        Parsing.Expected expected = Parsing.expectedAfter(cursor.head());
        if (expected.takesFragmentId()) {
            offerFragments();
        } else if (!expected.takesName()) {
            expected.keywords().stream().filter(this::leadsToClause).forEach(this::offerKeyword);
        } else if (cursor.before().contains("(")) {
            offerInList();
        } else if (cursor.before().size() == NAME || cursor.back(1).equals("WITH")) {
            offerSinks();
        } else if (cursor.back(1).equals("SCHEMA")) {
            offerNames(ObjectKind.SCHEMA, name -> !Server.SYSTEM_SCHEMAS.contains(name));
        } else if (cursor.back(2).equals("OWNER")) {
            offerNames(ObjectKind.USER, name -> Feature.ADMIN_USERS.isIn(release) || !name.equals(Server.ADMIN_USER));
        } else if (!cursor.back(2).equals("RENAME")) {
            offerKeyword("DEFAULT");
            if (cursor.back(2).endsWith("PARALLELISM")) {
                offerKeyword("ADAPTIVE");
            }
        }
        return List.copyOf(found.values());
    }

    /** Whether a keyword leads to a clause that the release has. One that is in no clause's name, such as DEFERRED, always does. */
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
        return clauses.isEmpty() || clauses.stream().anyMatch(each -> each.isIn(release));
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
                // Pulsar's keys are all spellings of one setting, and a sink with two of them stops the cluster.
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
        for (String word : Feature.TEXT_VALUE.isIn(release) ? values.words(release) : List.<String>of()) {
            offer(new OptionValue.Text(word).toSql(), Completion.Kind.VALUE, () -> "");
        }
    }

    private void offerFragments() {
        for (long id : leadsToClause("SET") ? catalog.fragmentIds() : List.<Long>of()) {
            String text = Long.toString(id);
            if (!cursor.before().contains(text)) {
                offer(
                        text,
                        Completion.Kind.NAME,
                        () -> catalog.fragment(id)
                                .value()
                                .flatMap(FragmentFacts::job)
                                .filter(job -> privacy.mayName(catalog, job))
                                .map(QualifiedName::toSql)
                                .orElse(""));
            }
        }
    }

    private void offerNames(ObjectKind kind, Predicate<String> fits) {
        state.names(kind, (schema, name) -> matches(name) && fits.test(name))
                .forEach(name -> offer(name.toSql(), Completion.Kind.NAME, () -> noun(kind)));
    }

    /** Offers a name without its schema if the search_path would find that sink, unless the user is typing a schema. */
    private void offerSinks() {
        Set<QualifiedName> names =
                state.names(ObjectKind.SINK, (schema, name) -> matches(name) || matches(schema, name));
        List<String> path = state.searchPath();
        boolean hasSchema = cursor.typed().replaceAll("\"[^\"]*+\"?", "").contains(".");
        for (QualifiedName name : names) {
            if (!privacy.mayName(catalog, name)) {
                continue;
            }
            int place = path.indexOf(name.schema().orElseThrow());
            boolean isFound = place >= 0
                    && path.subList(0, place).stream()
                            .map(earlier ->
                                    QualifiedName.of(earlier, name.last().text()))
                            .noneMatch(other -> names.contains(other)
                                    || catalog.sink(other).value().isPresent());
            offer(
                    isFound && !hasSchema ? name.last().toSql() : name.toSql(),
                    Completion.Kind.NAME,
                    () -> noun(ObjectKind.SINK));
        }
    }

    private boolean matches(String text) {
        return withoutQuotes(text).regionMatches(true, 0, typed, 0, typed.length());
    }

    /** Many keys begin alike, as Kafka's do with {@code properties.}, so users type the part that differs. */
    private boolean matchesAnyPart(String key) {
        return ("." + withoutQuotes(key)).toLowerCase(Locale.ROOT).contains("." + typed.toLowerCase(Locale.ROOT));
    }

    /** Tests the schema alone first, which saves building the joined name for most objects. */
    private boolean matches(String schema, String name) {
        String first = withoutQuotes(schema);
        return first.regionMatches(true, 0, typed, 0, Math.min(first.length(), typed.length()))
                && matches(schema + "." + name);
    }

    private void offerKeyword(String keyword) {
        if (typed.equals(cursor.typed())) {
            offer(keyword, Completion.Kind.KEYWORD, () -> "");
        }
    }

    private void offer(String text, Completion.Kind kind, Supplier<String> detail) {
        if (kind == Completion.Kind.KEY ? matchesAnyPart(text) : matches(text)) {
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
