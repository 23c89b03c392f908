package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.Parallelism;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.engine.internal.ConfigSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A part of a statement that not every release has. The list of them does not depend on the target.
 *
 * @param node the part
 * @param since the first release that has it
 * @param what how a message names it. Few requirements are reported, so the text is built on demand
 * @param help what to do on an older release, if there is a way
 * @param olderSpelling SQL for the node that means the same and that older releases take
 */
record ReleaseRequirement(
        Node node,
        Release since,
        Supplier<String> what,
        @Nullable String help,
        @Nullable String olderSpelling) {
    private ReleaseRequirement(Node node, Release since, Supplier<String> what) {
        this(node, since, what, null, null);
    }

    /** Returns nothing if the statement has a documented form that no release parses. */
    static Optional<Release> oldestThatTakes(StatementContext context) {
        boolean hasQuotedKey = context.clause() instanceof ConnectorWith with
                && with.options().stream().anyMatch(option -> QuotedPropertyKey.isQuoted(context, option.key()));
        return hasQuotedKey ? Optional.empty() : Optional.of(latest(context));
    }

    static Release latest(StatementContext context) {
        Release latest = Feature.OLDEST.since();
        for (ReleaseRequirement requirement : of(context)) {
            latest = later(latest, requirement.since());
        }
        return latest;
    }

    /** Returns all that a statement requires, the clause's own requirement first. */
    static List<ReleaseRequirement> of(StatementContext context) {
        List<ReleaseRequirement> all = new ArrayList<>();
        Clause clause = context.clause();
        ClauseSpec spec = ClauseSpec.of(clause);
        if (spec.since() != null) {
            all.add(new ReleaseRequirement(
                    clause,
                    spec.since(),
                    () -> code(spec.words().replace("ALTER SINK ", "").replace("FRAGMENT", "FRAGMENT ...")),
                    olderClause(clause),
                    null));
        }
        if (clause instanceof SetParallelism set) {
            addSpelling(context, set.parallelism(), all);
        } else if (clause instanceof ConnectorWith with) {
            with.options().forEach(option -> addProperty(context, option, all));
        } else if (clause instanceof SetConfig set) {
            set.options().forEach(option -> addConfigKey(context, option, all));
        }
        for (Node node : context.nodes()) {
            if (hasDoubledQuote(context, node)) {
                all.add(new ReleaseRequirement(node, Feature.QUOTE_IN_NAME.since(), () -> "a `\"` inside a name"));
            }
        }
        return all;
    }

    /** Returns help for a fragment's rate limit on an older release. It is no fix, since what RATE_LIMIT limits varies by release. */
    private static @Nullable String olderClause(Clause clause) {
        if (!(clause instanceof SetFragmentRateLimit set)) {
            return null;
        }
        return switch (set.kind()) {
            case RATE_LIMIT -> null;
            case BACKFILL_RATE_LIMIT ->
                "from "
                        + ClauseSpec.of(new SetFragmentRateLimit(RateLimitKind.RATE_LIMIT, set.limit()))
                                .since() + ", write `SET RATE_LIMIT`; before "
                        + Feature.FRAGMENT_LIMIT_ONLY_BACKFILL.since() + " that also limits the fragment's sink";
            case SINK_RATE_LIMIT -> "use `ALTER SINK ... SET SINK_RATE_LIMIT`";
            case DML_RATE_LIMIT -> "use `ALTER TABLE ... SET DML_RATE_LIMIT`";
            case SOURCE_RATE_LIMIT -> "use `ALTER SOURCE ... SET SOURCE_RATE_LIMIT`";
        };
    }

    private static void addSpelling(StatementContext context, Parallelism parallelism, List<ReleaseRequirement> all) {
        if (!Parallelisms.isReadAsText(context, parallelism)) {
            return;
        }
        boolean hasOlder = context.isKnown(parallelism)
                && !(parallelism instanceof Parallelism.Bounded || parallelism instanceof Parallelism.Ratio);
        all.add(new ReleaseRequirement(
                parallelism,
                Feature.PARALLELISM_AS_TEXT.since(),
                () -> "the parallelism " + context.quote(parallelism),
                "write " + (hasOlder ? code(parallelism.toSql()) : "a number or `ADAPTIVE`, without quotes"),
                hasOlder ? parallelism.toSql() : null));
    }

    /** One entry has one requirement: the latest of its key's and its value's. */
    private static void addProperty(StatementContext context, Option option, List<ReleaseRequirement> all) {
        if (option.value() instanceof OptionValue.Secret) {
            all.add(new ReleaseRequirement(
                    option.value(), Feature.SECRET_VALUE.since(), () -> "`SECRET` in CONNECTOR WITH"));
        }
        ReleaseRequirement earliest = null;
        for (PropertySpec row : context.candidates().rows(option)) {
            ReleaseRequirement requirement = ofProperty(context, option, row);
            earliest = earliest == null || !requirement.since().isAtLeast(earliest.since()) ? requirement : earliest;
        }
        if (earliest != null) {
            all.add(earliest);
        }
    }

    private static ReleaseRequirement ofProperty(StatementContext context, Option option, PropertySpec row) {
        ReleaseRequirement ofKey =
                new ReleaseRequirement(option.key(), row.since(), () -> "altering " + code(row.key()));
        String value = context.isKnown(option.value()) ? option.plainValue().orElse(null) : null;
        if (value == null || !row.values().takes(value, Release.newest())) {
            return ofKey;
        }
        Release known = row.values().since(value);
        Release since = startsWithLiteral(value) ? known : later(known, Feature.TEXT_VALUE.since());
        if (row.since().isAtLeast(since)) {
            return ofKey;
        }
        String help = since.equals(known)
                ? null
                : "older releases fail on any value but a number without a sign, or a boolean; recreate the sink";
        return new ReleaseRequirement(option.value(), since, () -> "this value of " + code(row.key()), help, null);
    }

    /** Whether older releases take a property's value. They parse its text again as SQL, so it must start with a literal. */
    static boolean startsWithLiteral(String value) {
        return Lexical.isDigits(value) || LiteralStart.PATTERN.matcher(value).lookingAt();
    }

    private static final class LiteralStart {
        static final Pattern PATTERN =
                Pattern.compile("(?i)\\s*+(0x\\p{XDigit}++(?!\\w)|(\\d++\\.?+\\d*+|\\.\\d++)(e-?+\\d*+)?+(?![a-z_])"
                        + "|(true|false|null)(?![\\w$])|'[^']*+'|\"[^\"]++\")");
    }

    private static void addConfigKey(StatementContext context, Option option, List<ReleaseRequirement> all) {
        ConfigSpec spec = ConfigSpec.named(option.key().text());
        if (spec != null && !(option.value() instanceof OptionValue.Null)) {
            all.add(new ReleaseRequirement(option.key(), spec.since(), () -> context.quote(option.key())));
        }
    }

    private static boolean hasDoubledQuote(StatementContext context, Node node) {
        return (node instanceof Identifier name && name.text().indexOf('"') >= 0)
                || (node instanceof OptionKey key
                        && key.text().indexOf('"') >= 0
                        && !QuotedPropertyKey.isQuoted(context, key));
    }

    private static Release later(Release a, Release b) {
        return a.isAtLeast(b) ? a : b;
    }
}
