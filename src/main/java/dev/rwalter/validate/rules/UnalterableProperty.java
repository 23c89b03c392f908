package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.KeySpec;
import dev.rwalter.engine.internal.KeySpec.Purpose;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key that the sink's connector cannot alter; or, if that is not known, keys that no single connector can. */
final class UnalterableProperty implements Check {
    private static final int MOST_KEYS_TO_LIST = 4;
    private static final String RECREATE = "recreate the sink to change it";

    @Override
    public void check(StatementContext context, Reporter reporter) {
        boolean mixReported = false;
        for (Option option : context.validProperties()) {
            CandidateConnectors candidates = context.candidates();
            OptionKey key = option.key();
            if (!candidates.isJudged(option)) {
                continue;
            }
            if (key.text().equalsIgnoreCase("connection")) {
                reporter.refuse(key, "a sink's `connection` cannot be altered").help(RECREATE);
            } else if (isFixedByConnection(context, key)) {
                reporter.refuse(key, code(key.toSql()) + " is defined by the sink's connection")
                        .help(
                                UnresolvedSecret.isSecret(context, option)
                                        ? UnresolvedSecret.ALTER_SECRET
                                        : "change it on the connection, or recreate the sink")
                        .withOrigin();
            } else if (candidates.rows(option).isEmpty()) {
                mixReported |= reportUnlisted(context, reporter, option, mixReported);
            }
        }
    }

    private static boolean isFixedByConnection(StatementContext context, OptionKey key) {
        return context.sink().isPresent()
                && context.sink().get().connectionKeys().contains(key.text())
                && context.has(Feature.CONNECTION_KEYS_FIXED);
    }

    /** Returns whether the fault is a mix of connectors, which is one mistake however many keys show it. */
    private static boolean reportUnlisted(
            StatementContext context, Reporter reporter, Option option, boolean mixReported) {
        CandidateConnectors candidates = context.candidates();
        OptionKey key = option.key();
        String connector = candidates.known();
        if (connector != null) {
            if (candidates.knownKeys() != null) {
                String sink = Display.withArticle(Display.printable(connector)) + " sink";
                boolean hasManyKeys = candidates.possibleKeys().size() > MOST_KEYS_TO_LIST;
                Hint listKeys = hasManyKeys ? new Hint(Hint.Kind.LIST_KEYS, Display.printable(connector)) : null;
                reportKey(
                                context,
                                reporter,
                                option,
                                sink + " cannot alter " + code(key.toSql()),
                                alternatives(candidates),
                                listKeys)
                        .withOrigin();
            }
            return false;
        }
        List<PropertySpec> elsewhere = candidates.everyRow(option);
        if (elsewhere.isEmpty()) {
            reportKey(context, reporter, option, "no connector can alter " + code(key.toSql()), RECREATE, null);
            return false;
        }
        if (mixReported) {
            reporter.markError(key);
        } else {
            String owners = Display.anyOf(
                    elsewhere.stream().map(PropertySpec::connector).toList());
            String message = code(key.toSql()) + " is a key of " + owners + ", but this statement also has a key of "
                    + candidates.names().get(0);
            reportKey(
                    context,
                    reporter,
                    option,
                    message,
                    "a sink has one connector; keep only the keys of this sink's",
                    null);
        }
        return true;
    }

    /** {@code help} and {@code hint} are for a key that is no near miss, and that cannot be changed in another way. */
    private static FindingBuilder reportKey(
            StatementContext context,
            Reporter reporter,
            Option option,
            String message,
            String help,
            @Nullable Hint hint) {
        OptionKey key = option.key();
        Optional<String> otherWay = otherWay(context, option);
        Optional<String> nearMiss = otherWay.isPresent() ? Optional.empty() : nearMiss(context.candidates(), key);
        if (nearMiss.isPresent() || !context.isPastTables()) {
            Optional<String> specific = otherWay.or(() -> nearMiss);
            FindingBuilder finding = reporter.refuse(key, message).help(specific.orElse(help));
            return specific.isEmpty() && hint != null ? finding.hint(hint) : finding;
        }
        String declare = "if your server can alter it, declare it as alterable";
        FindingBuilder finding = mayBecomeAlterable(context, option)
                ? reporter.reportLacking(key, message)
                        .help(otherWay.map(way -> way + "; ").orElse("") + declare)
                : reporter.refuse(key, message).help(otherWay.orElse(help) + "; " + declare);
        return finding.hint(new Hint(Hint.Kind.DECLARE_KEY));
    }

    /** Says how to make the change without recreating the sink, if there is a way. */
    private static Optional<String> otherWay(StatementContext context, Option option) {
        KeySpec spec = KeySpec.of(option.key().text());
        if (UnresolvedSecret.isSecret(context, option)) {
            return Optional.of(UnresolvedSecret.ALTER_SECRET);
        } else if (spec.purpose() == Purpose.SYNONYM
                && context.candidates().possibleKeys().contains(spec.instead())) {
            return Optional.of("RisingWave's name for it is " + code(spec.instead()));
        }
        return ClauseSpec.all().stream()
                .filter(clause ->
                        clause.words().equals("ALTER SINK " + spec.instead()) && clause.isIn(context.release()))
                .findFirst()
                .map(clause -> "use " + code("ALTER SINK ... " + spec.instead()));
    }

    /**
     * Whether a newer release may have made a key alterable. So far none has done so for a key that says where a sink writes, or
     * for one that our tables give only to other connectors.
     */
    private static boolean mayBecomeAlterable(StatementContext context, Option option) {
        return switch (KeySpec.of(option.key().text()).purpose()) {
            case DESTINATION -> false;
            case ACCESS -> true;
            case CLAUSE, SYNONYM, OTHER -> context.candidates().everyRow(option).isEmpty();
        };
    }

    private static Optional<String> nearMiss(CandidateConnectors candidates, OptionKey key) {
        Set<String> keys = candidates.possibleKeys();
        String dotted = key.text().replace('_', '.');
        return keys.contains(key.text())
                ? Optional.empty()
                : NearMiss.closest(key.text(), keys)
                        .or(() -> Stream.of(
                                        dotted,
                                        "properties." + dotted,
                                        key.text().replace('.', '_'))
                                .filter(keys::contains)
                                .findFirst())
                        .map(NearMiss::suggest);
    }

    private static String alternatives(CandidateConnectors candidates) {
        Set<String> keys = candidates.possibleKeys();
        if (keys.isEmpty()) {
            return RECREATE + "; none of this connector's keys can be altered";
        }
        return keys.size() <= MOST_KEYS_TO_LIST
                ? RECREATE + "; it can only alter "
                        + Display.anyOf(keys.stream().map(Display::code).toList())
                : RECREATE;
    }
}
